// What each player did in each round, read from a night's view.
import type { Mark } from '../../../table/round-rules.ts';
import type { RoundView, TournamentView } from '../../../tournament/view.ts';

/** One player's part in a round that is over. */
export interface Entry {
  readonly key: number;
  readonly table: number;
  /** Null if they gave up, or never came. */
  readonly mark: Mark | null;
  readonly points: number;
}

/** They are the first of the programme, so a round's number is its place here. */
export const roundsOver = ({ rounds }: TournamentView): RoundView[] =>
  rounds.filter(({ phase }) => phase === 'over');

export const byKey = <T extends { key: number }>(items: readonly T[]): Map<number, T> =>
  new Map(items.map((item) => [item.key, item]));

/** The best first. */
export function entriesOf({ seats, marks, points }: RoundView): Entry[] {
  return seats
    .flatMap((keys, table) =>
      keys.map((key, seat) => ({ key, table, mark: marks![table]![seat]!, points: points![table]![seat]! })),
    )
    .sort((a, b) => b.points - a.points || Number(!a.mark) - Number(!b.mark));
}

/** For each round that is over, its entries by the players' keys. */
export const entriesByRound = (view: TournamentView): Map<number, Entry>[] =>
  roundsOver(view).map((round) => byKey(entriesOf(round)));
