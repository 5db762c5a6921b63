import type { JSX } from 'preact';
import type { PlayerView } from '../../../tournament/view.ts';
import { texts } from '../../language/texts.ts';
import { SeatFace } from '../../tables/shared/seat-face.tsx';
import css from './arrivals.module.css';

const t = texts('night', 'status');

const MOST_SHOWN = 16;

/** Who has come, until there are standings. */
export function Arrivals({ players }: { players: readonly PlayerView[] }): JSX.Element | null {
  return players.length === 0 ? null : (
    <section class="paper stack">
      <h2>{players.length > MOST_SHOWN ? t.latest : t.here}</h2>
      <ul class={`plain ${css.arrivals}`}>
        {players.slice(-MOST_SHOWN).map((player) => (
          <li key={player.key}>
            <SeatFace seat={player} />
            <bdi>{player.name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}
