// What sets two keeps apart. It needs none of the coach's tables.
import type { Choice, Explanation } from './question.ts';
import { hundredths, type Hundredths } from './grade.ts';

/** Closer than this, two keeps are as good: a tenth of a point. */
const AS_GOOD: Hundredths = 10;

/** The same, for two chances of reaching a target: the lesser as a share of the greater. */
const AS_LIKELY = 0.95;

/** From the rounded scores, so that it is the difference of what the player reads. */
export const costOf = (best: Choice, other: Choice): Hundredths =>
  hundredths(best.expected) - hundredths(other.expected);

export const isAsGood = (best: Choice, other: Choice, target?: number): boolean =>
  target === undefined ? costOf(best, other) < AS_GOOD : other.expected >= AS_LIKELY * best.expected;

interface Edge {
  readonly points: number;
  /** Each keep's chance of ending on so many points or more. */
  readonly best: number;
  readonly tried: number;
}

/** The score whose better chance earns the best keep the most. Null where it reaches none more often. */
export function edgeOf({ best, tried, points }: Explanation): Edge | null {
  if (!tried) return null;
  const atLeast = (endings: readonly number[], least: number): number =>
    endings.reduce((sum, chance, i) => sum + (points[i]! >= least ? chance : 0), 0);
  const edges = points.map((least) => ({
    points: least,
    best: atLeast(best.endings, least),
    tried: atLeast(tried.endings, least),
  }));
  const worth = (edge: Edge): number => edge.points * (edge.best - edge.tried);
  const edge = edges.reduce((a, b) => (worth(b) > worth(a) ? b : a));
  return worth(edge) > 1e-9 ? edge : null;
}
