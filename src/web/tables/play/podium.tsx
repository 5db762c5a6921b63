import type { JSX } from 'preact';
import type { Seat } from '../../../table/game.ts';
import type { TableView } from '../../../table/view.ts';
import { texts } from '../../language/texts.ts';
import { SeatFace } from '../shared/seat-face.tsx';
import { SeatName } from '../shared/seat-name.tsx';
import type { Session } from '../shared/session.ts';
import css from './podium.module.css';

const t = texts('tables', 'results');
const seatTexts = texts('tables', 'seats');

const STEPS = 3;

/** The best first. Equal scores share a rank, and whoever resigned comes last. */
export function ranking({ standing, seats }: TableView): { seat: Seat; rank: number }[] {
  const { scores, winners } = standing!;
  const merits = scores.map((score, seat) => (seats[seat]!.resigned && !winners.includes(seat) ? -1 : score));
  return [...scores.keys()]
    .sort((a, b) => merits[b]! - merits[a]!)
    .map((seat) => ({ seat, rank: 1 + merits.filter((merit) => merit > merits[seat]!).length }));
}

function Crown(): JSX.Element {
  return (
    <svg class={css.crown} viewBox="0 0 32 20" aria-hidden="true">
      <path d="M4 18L2 5l8 6 6-9 6 9 8-6-2 13z" />
    </svg>
  );
}

/** One list, in order of rank. The first three stand on steps, and the others in a row below. */
export function Podium({ view, ui }: Pick<Session, 'view' | 'ui'>): JSX.Element {
  const { scores } = view.standing!;
  const isAlone = scores.length === 1;
  return (
    <ol class={`plain ${css.podium}`} aria-label={t.ranking} data-seats={scores.length}>
      {ranking(view).map(({ seat, rank }, place) => {
        const occupant = view.seats[seat]!;
        return (
          <li class={place < STEPS ? css.step : css.below} data-rank={rank}>
            {!isAlone && <b class={css.rank}>{rank}</b>}
            <span class={css.portrait}>
              {rank === 1 && scores[seat]! > 0 && <Crown />}
              <SeatFace seat={occupant} showsLevel={place < STEPS} />
            </span>
            <SeatName class={css.name} seat={occupant} hasScore hidesFace />
            <span class={css.score}>
              {!isAlone && ui.wordScore(scores[seat]!)}
              {occupant.resigned && <small aria-hidden>{seatTexts.resigned}</small>}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
