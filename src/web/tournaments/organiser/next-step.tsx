import type { JSX } from 'preact';
import { MIN_PLAYERS } from '../../../tournament/limits.ts';
import { texts } from '../../language/texts.ts';
import { Button } from '../../ui/button.tsx';
import { nextRound } from '../shared/rounds.ts';
import { roundInPlay } from '../../../tournament/state.ts';
import { send } from '../shared/send.ts';
import type { DeskProps } from './task.ts';

const t = texts('night', 'desk');
const programme = texts('night', 'programme');

export function PauseButton({ night }: Pick<DeskProps, 'night'>): JSX.Element {
  const { paused } = night.view;
  return (
    <Button
      kind={paused ? 'primary' : undefined}
      icon={paused ? 'play' : 'pause'}
      onClick={() => send(night, { type: paused ? 'resume' : 'pause' })}
    >
      {paused ? t.resume : t.pause}
    </Button>
  );
}

function Buttons({ night, onTask }: DeskProps): JSX.Element {
  const { view } = night;
  const [inPlay, next] = [roundInPlay(view), nextRound(view)];
  if (inPlay) {
    return (
      <>
        <PauseButton night={night} />
        <Button
          icon="flag"
          disabled={inPlay.phase === 'ending'}
          onClick={() => onTask({ type: 'end-round', round: inPlay.key })}
        >
          {t.end}
        </Button>
      </>
    );
  }
  if (!next) {
    return (
      <Button icon="plus" onClick={() => onTask({ type: 'add-round' })}>
        {programme.add}
      </Button>
    );
  }
  // Starting a round ends a pause too.
  return (
    <>
      <Button
        kind="primary"
        icon="play"
        disabled={view.standings.filter(({ left }) => !left).length < MIN_PLAYERS}
        onClick={() => send(night, { type: 'start-round', round: next.key })}
      >
        {t.start({ n: view.rounds.indexOf(next) + 1 })}
      </Button>
      {view.nextAt !== null && <PauseButton night={night} />}
    </>
  );
}

/** What moves the evening on from where it is. */
export function NextStep(props: DeskProps): JSX.Element {
  return (
    <div class="row filled">
      <Buttons {...props} />
    </div>
  );
}
