import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { refuse } from '../../../table/refusal.ts';
import { texts } from '../../language/texts.ts';
import { useLoaded } from '../../ui/loading.tsx';
import { Question } from '../../ui/question.tsx';
import { RoundDialog } from '../programme/round-dialog.tsx';
import type { RoundPlan } from '../shared/phrases.ts';
import { useRoundUi } from '../shared/round-ui.ts';
import { roundInPlay } from '../../../tournament/state.ts';
import { send, showNightRefusal } from '../shared/send.ts';
import type { Night } from '../shared/use-tournament.ts';
import { PlayerDialog } from './player-dialog.tsx';
import type { Task } from './task.ts';

const t = texts('night', 'desk');

interface Props {
  readonly night: Night;
  readonly task: Task;
  onClose(): void;
}

/** Linking brings all the code of syncing with it, which few evenings need. Offline, the evening goes on without it. */
function LinkTask({ onClose }: Pick<Props, 'onClose'>): JSX.Element | null {
  const LinkDevice = useLoaded(
    () =>
      import('./link-device.tsx').then(
        ({ LinkDevice }) => LinkDevice,
        () => {
          showNightRefusal(refuse('unreachable'));
          onClose();
        },
      ),
    LinkTask,
  );
  return LinkDevice ? <LinkDevice onClose={onClose} /> : null;
}

function StoppedScoring({ round }: { round: RoundPlan }): JSX.Element {
  return <p>{useRoundUi(round)?.wordStopping()}</p>;
}

/** Null where the task's round has ended by itself, or its player has gone. */
function dialogFor({ night, task, onClose }: Props): JSX.Element | null {
  switch (task.type) {
    case 'link':
      return <LinkTask onClose={onClose} />;
    case 'add-round':
      return (
        <RoundDialog onDone={(round) => send(night, { type: 'add-round', ...round })} onClose={onClose} />
      );
    case 'player': {
      const player = night.view.standings.find(({ key }) => key === task.key);
      return player ? <PlayerDialog night={night} player={player} onClose={onClose} /> : null;
    }
    case 'end-round': {
      const round = roundInPlay(night.view);
      return round?.key !== task.round ? null : (
        <Question
          title={t.endQuestion}
          no={t.wait}
          yes={t.end}
          icon="flag"
          onYes={() => send(night, task)}
          onClose={onClose}
        >
          <p>{t.endWarning}</p>
          <StoppedScoring round={round} />
        </Question>
      );
    }
  }
}

export function TaskDialog(props: Props): JSX.Element | null {
  const dialog = dialogFor(props);
  useEffect(() => void (dialog || props.onClose()), [dialog === null]);
  return dialog;
}
