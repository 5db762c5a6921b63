import { refuse, type Refusal } from '../../table/refusal.ts';
import { colourOf, DICE, type Face } from './face.ts';
import { canCoexist, candidatesIn, type Candidate, type Meld } from './meld.ts';

export type { Meld };

export interface Scoring {
  /** The French edition gives 30 for a run of nine, and the English one 25. */
  readonly preset: 'fr' | 'en';
  /** House rule: any arrangement that uses all nine dice counts as a combination. */
  readonly lenientNine: boolean;
}

export const DEFAULT_SCORING: Scoring = { preset: 'fr', lenientNine: false };

/** What a turn can earn without a bonus. The most is eight dice, four of them shared. */
export const COUNTS = [0, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

export const BONUSES = ['combination', 'two-runs', 'three-groups', 'long-run'] as const;
export type Bonus = (typeof BONUSES)[number];

export interface Score {
  readonly points: number;
  readonly bonus: Bonus | null;
  readonly melds: Meld[];
}

export function bonusPoints(bonus: Bonus, { preset }: Scoring): number {
  if (bonus === 'long-run') return preset === 'fr' ? 30 : 25;
  return bonus === 'combination' ? 15 : 20;
}

const ALL_NINE = (1 << DICE) - 1;

function isConnected(melds: readonly Candidate[]): boolean {
  let reached = melds[0]!.mask;
  for (let pass = 1; pass < melds.length; pass++) {
    for (const { mask } of melds) if (mask & reached) reached |= mask;
  }
  return reached === ALL_NINE;
}

/** The coach asks this of every arrangement of the dice, so the common answers allocate nothing. */
export function bonusOf(melds: readonly Candidate[], scoring: Scoring): Bonus | null {
  let inRuns = 0;
  let inGroups = 0;
  for (const { kind, mask } of melds) {
    if (kind === 'run') inRuns |= mask;
    else inGroups |= mask;
  }
  if ((inRuns | inGroups) !== ALL_NINE) return null;
  if (inRuns === ALL_NINE) {
    const [first, second, third] = melds.filter(({ kind }) => kind === 'run');
    if (!second) return 'long-run';
    if (!third && colourOf(first!.faces[0]!) !== colourOf(second.faces[0]!)) return 'two-runs';
  }
  if (inGroups === ALL_NINE) return 'three-groups';
  return scoring.lenientNine || isConnected(melds) ? 'combination' : null;
}

/** The best set of melds that can lie together, among those of `size` melds if that is given. */
export function bestOf(candidates: readonly Candidate[], scoring: Scoring, size?: number): Score | null {
  let best = null as Score | null;
  const laid: Candidate[] = [];
  function visit(open: readonly Candidate[], count: number): void {
    if (size === undefined || size === laid.length) {
      const bonus = bonusOf(laid, scoring);
      const points = bonus ? bonusPoints(bonus, scoring) : count;
      if (!best || points > best.points || (points === best.points && laid.length < best.melds.length)) {
        best = { points, bonus, melds: laid.map(({ kind, dice, faces }) => ({ kind, dice, faces })) };
      }
    }
    open.forEach((meld, i) => {
      const rest: Candidate[] = [];
      for (let j = i + 1; j < open.length; j++) if (canCoexist(meld, open[j]!)) rest.push(open[j]!);
      laid.push(meld);
      visit(rest, count + meld.dice.length);
      laid.pop();
    });
  }
  visit(candidates, 0);
  return best;
}

/** The best arrangement of up to nine faces. Among equals, it is one with the fewest melds. */
export function score(faces: readonly Face[], scoring: Scoring = DEFAULT_SCORING): Score {
  return bestOf(candidatesIn(faces), scoring)!;
}

/** A meld as a player lays it: positions in the roll, in any order. */
export interface LaidMeld {
  readonly kind: Meld['kind'];
  readonly dice: readonly number[];
}

/** What exactly these melds earn, in the order given, with the jokers standing for whatever scores most. */
export function scoreLaid(
  faces: readonly Face[],
  melds: readonly LaidMeld[],
  scoring: Scoring = DEFAULT_SCORING,
): Score | Refusal<'not-a-meld' | 'die-overused' | 'joker-torn'> {
  const uses = melds.flatMap(({ kind, dice }) => dice.map((die) => `${kind} ${die}`));
  if (new Set(uses).size < uses.length) return refuse('die-overused');
  const matches = (laid: LaidMeld, { kind, dice }: Meld): boolean =>
    kind === laid.kind && dice.length === laid.dice.length && dice.every((die) => laid.dice.includes(die));
  const candidates = candidatesIn(faces);
  const readings = melds.map((laid) => candidates.filter((meld) => matches(laid, meld)));
  if (readings.some((ways) => ways.length === 0)) return refuse('not-a-meld');
  // Two readings of one meld never coexist, so a set of this size has one reading of each.
  return bestOf(readings.flat(), scoring, melds.length) ?? refuse('joker-torn');
}
