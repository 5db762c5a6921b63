import type { Millis } from '../../../table/game.ts';
import type { Puzzle } from '../card.ts';
import type { Trial } from '../time-trial.ts';

/** The card that split the room. */
export interface SplitCard {
  /** Counted from 0. */
  readonly card: number;
  readonly puzzle: Puzzle;
  /** How many played it to its end. */
  readonly tried: number;
  /** The times of those who solved it, the shortest first. */
  readonly times: readonly Millis[];
  /** The table of the quickest, if anyone solved it. */
  readonly quickest: number | null;
}

/** The card that came nearest to being solved by half of the room. Of equals, the one whose times lie furthest apart. */
export function splitCard(tables: readonly (readonly Trial[])[]): SplitCard | null {
  const sheets = tables.map((states) => states.at(-1)?.times ?? []);
  const furthest = sheets.reduce(
    (best, { length }, table) => (length > sheets[best]!.length ? table : best),
    0,
  );
  const cards = (sheets[furthest] ?? []).map((_, card): SplitCard => {
    const ends = sheets.map((times) => times[card]);
    const times = ends.filter((time) => typeof time === 'number').sort((a, b) => a - b);
    return {
      card,
      puzzle: tables[furthest]!.find((state) => state.times.length > card)!.card!.puzzle,
      tried: ends.filter((time) => time !== undefined).length,
      times,
      quickest: times.length > 0 ? ends.indexOf(times[0]) : null,
    };
  });
  const minority = ({ tried, times }: SplitCard): number => Math.min(times.length, tried - times.length);
  const spread = ({ times }: SplitCard): number => (times.at(-1) ?? 0) - (times[0] ?? 0);
  const shared = cards.filter(({ tried }) => tried > 1);
  return shared.sort((a, b) => minority(b) - minority(a) || spread(b) - spread(a))[0] ?? null;
}
