import type { Merit } from '../../table/game.ts';
import type { GemRule } from './options.ts';

/** The rows have all six colours, and the bag the first four. */
export const GEMS = ['ruby', 'sapphire', 'emerald', 'amber', 'amethyst', 'pearl'] as const;
export type Gem = (typeof GEMS)[number];

export const BAG_GEMS = ['ruby', 'sapphire', 'emerald', 'amber'] as const;
export type BagGem = (typeof BAG_GEMS)[number];

export const POINTS: Readonly<Record<BagGem, number>> = { ruby: 4, sapphire: 3, emerald: 2, amber: 1 };

/** In the rows. */
export const GEMS_PER_COLOUR = 12;

/** Seat by seat, all that it has won, the oldest first. */
export const gemsHeld = (won: readonly (readonly (readonly Gem[])[])[]): Gem[][] =>
  won.map((rounds) => rounds.flat());

export interface GemCount {
  readonly gem: Gem;
  readonly count: number;
}

/** A player's colours in the order in which they count in the rows: the most first. */
export const countsOf = (gems: readonly Gem[]): GemCount[] =>
  GEMS.map((gem) => ({ gem, count: gems.filter((own) => own === gem).length })).sort(
    (a, b) => b.count - a.count,
  );

/** Which of their colours, the largest first, parts two players in the rows. It is -1 where they tie in all. */
export function decidingColour(own: readonly Gem[], other: readonly Gem[]): number {
  const others = countsOf(other);
  return countsOf(own).findIndex(({ count }, i) => count !== others[i]!.count);
}

/** In the rows, the score is the largest colour, and the tie-break has the others as digits, the largest first. */
export function meritOfGems(gems: readonly Gem[], rule: GemRule): Merit {
  if (rule === 'bag') return { score: gems.reduce((sum, gem) => sum + POINTS[gem as BagGem], 0) };
  const [most, ...others] = countsOf(gems);
  return {
    score: most!.count,
    tieBreak: others.reduce((digits, { count }) => digits * (GEMS_PER_COLOUR + 1) + count, 0),
  };
}

/** The counts that a tie-break holds: the player's colours after their largest, the most first. */
export function nextColours({ tieBreak = 0 }: Merit): number[] {
  const base = GEMS_PER_COLOUR + 1;
  return [...tieBreak.toString(base)].map((digit) => parseInt(digit, base)).filter((count) => count > 0);
}
