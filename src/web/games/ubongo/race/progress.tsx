import type { JSX } from 'preact';
import { racerAt, type RaceView } from '../../../../games/ubongo/race.ts';
import type { Seat } from '../../../../table/game.ts';
import { texts } from '../../../language/texts.ts';
import { Icon } from '../../../ui/icon.tsx';
import css from './progress.module.css';

const t = texts('ubongo', 'board');

/** A dot for each piece: empty, then ringed once it is found, then full once it is laid. A flag for a card given up. */
export function Progress({ play, seat }: { play: RaceView; seat: Seat }): JSX.Element | null {
  const racer = racerAt(play, seat);
  if (!racer) return null;
  const { puzzle, held, placed, gaveUpAt } = racer;
  if (gaveUpAt !== null)
    return (
      <span class={css.progress} role="img" aria-label={t.givenUp}>
        <Icon name="flag" />
      </span>
    );
  return (
    <span class={css.progress} role="img" aria-label={t.progress({ held: held.length, placed })}>
      {puzzle.pieces.map((_, i) => (
        <i data-step={i < placed ? 'laid' : i < held.length ? 'found' : 'sought'} />
      ))}
    </span>
  );
}
