import type { JSX } from 'preact';
import type { TableView } from '../../../table/view.ts';
import { boxNamed } from '../../games/list.ts';
import { texts } from '../../language/texts.ts';
import { Stage } from '../../ui/screen.tsx';
import { SeatFace } from '../shared/seat-face.tsx';
import { SeatName } from '../shared/seat-name.tsx';
import { Invitation } from './invitation.tsx';
import css from './television-lobby.module.css';

const t = texts('online', 'seats');

/** The code and who has come, to be read across a room. `wait` says what the table is waiting for. */
export function TelevisionLobby({ view, wait }: { view: TableView; wait: string | null }): JSX.Element {
  const { name } = boxNamed(view.game)!.text;
  return (
    <Stage title={name} class={css.lobby}>
      <div class="paper">
        <Invitation code={view.code} isTelevision />
      </div>
      <div>
        <h2>{name}</h2>
        <ol class="plain" aria-label={t.players}>
          {view.seats.map((seat) => (
            <li key={seat.key}>
              <SeatFace class={css.face} seat={seat} showsLevel />
              <SeatName seat={seat} hidesFace />
            </li>
          ))}
        </ol>
        <p role="status">{view.seats.length === 0 ? t.nobody : wait}</p>
      </div>
    </Stage>
  );
}
