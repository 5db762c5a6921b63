import type { JSX } from 'preact';
import type { RoundView } from '../../../tournament/view.ts';
import { offerUndo } from '../../browser/undo.ts';
import { texts } from '../../language/texts.ts';
import { Invitation } from '../../tables/online/invitation.tsx';
import { Button } from '../../ui/button.tsx';
import { Toggle } from '../../ui/fields.tsx';
import { FollowToggle } from '../programme/follow-toggle.tsx';
import { RoundRows } from '../programme/round-rows.tsx';
import { send } from '../shared/send.ts';
import { PlayerList } from './player-list.tsx';
import type { DeskProps } from './task.ts';

const t = texts('night', 'desk');
const programme = texts('night', 'programme');

export function NightInvitation({ night }: Pick<DeskProps, 'night'>): JSX.Element {
  return (
    <section class="paper stack">
      <Invitation code={night.view.code} route="n" words={t} />
      <small>{t.televisionNote}</small>
    </section>
  );
}

function Programme({ night, onTask }: DeskProps): JSX.Element {
  const { rounds, pause } = night.view;
  async function drop({ key, game, format, options }: RoundView, n: number): Promise<void> {
    const putBack = (): void => void send(night, { type: 'add-round', game, format, options, index: n - 1 });
    if (await send(night, { type: 'drop-round', round: key })) offerUndo(programme.dropped({ n }), putBack);
  }
  return (
    <section class="paper stack">
      <h2>{programme.title}</h2>
      <RoundRows
        rounds={rounds}
        buttons={(round, n) =>
          round.phase === 'waiting' &&
          rounds.length > 1 && (
            <Button kind="quiet" icon="trash" label={programme.drop({ n })} onClick={() => drop(round, n)} />
          )
        }
      />
      <Button icon="plus" onClick={() => onTask({ type: 'add-round' })}>
        {programme.add}
      </Button>
      <FollowToggle pause={pause} onChange={(pause) => send(night, { type: 'follow', pause })} />
    </section>
  );
}

/** All that the organiser can change, beyond the next step. */
export function Desk(props: DeskProps): JSX.Element {
  const { night, onTask } = props;
  return (
    <>
      <PlayerList {...props} />
      <Programme {...props} />
      <section class="paper stack">
        <Toggle
          label={t.door}
          note={t.doorNote}
          value={night.view.closed}
          onChange={(closed) => send(night, { type: 'door', closed })}
        />
        <Button icon="devices" onClick={() => onTask({ type: 'link' })}>
          {t.link}
        </Button>
        <small>{t.linkNote}</small>
      </section>
    </>
  );
}
