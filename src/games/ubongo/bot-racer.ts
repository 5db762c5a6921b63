// How a bot works through a card, in either box.
import type { BotLevel, Millis } from '../../table/game.ts';
import { fraction, type Random } from '../../table/random.ts';
import { solutionOf } from './card.ts';
import { typicalSeconds } from './difficulty.ts';
import type { RaceMove } from './move.ts';
import type { PublicRacer } from './race.ts';
import type { Attempt } from './racer.ts';
import { BOT_PACES, paceAt } from './rating.ts';

/** The spread of the logarithm of a bot's time. */
const SPREAD = 0.3;
/** Now and then a bot gets stuck on a wrong idea, as people do, and takes three times as long. */
const STUCK: Readonly<Record<BotLevel, number>> = { 1: 0.12, 2: 0.08, 3: 0.05 };
/** The share of its time that a bot spends finding its pieces. */
const SEARCHING = 0.4;

interface Solver {
  readonly level: BotLevel;
  /** The table's option, which takes the place of the level's pace. */
  readonly botRating: number | undefined;
  /** The same stream at every step of one card. */
  readonly random: Random;
}

/** When the next step comes, on a card that was turned over at `since`. A bot fails when that is past the end of the sand. */
export function nextStepTime(
  racer: PublicRacer,
  since: Millis,
  { level, botRating, random }: Solver,
): Millis {
  const count = racer.puzzle.pieces.length;
  const share =
    racer.held.length < count
      ? (SEARCHING * (racer.held.length + 1)) / count
      : SEARCHING + ((1 - SEARCHING) * Math.min(racer.placed + 1, count)) / count;
  const pace = botRating === undefined ? BOT_PACES[level] : paceAt(botRating);
  const normal = 2 * (fraction(random) + fraction(random) + fraction(random) - 1.5);
  const stuck = fraction(random) < STUCK[level] ? 3 : 1;
  const time = 1000 * typicalSeconds(racer.puzzle) * pace * Math.exp(SPREAD * normal) * stuck;
  return Math.max(racer.lockedUntil, since + Math.round(share * time));
}

/** Takes the pieces, lays them one by one, and claims. */
export function nextStep({ puzzle, held, placed }: Pick<Attempt, 'puzzle' | 'held' | 'placed'>): RaceMove {
  const piece = puzzle.pieces.find((wanted) => !held.includes(wanted));
  if (piece !== undefined) return { type: 'take', piece };
  if (placed < held.length - 1) return { type: 'progress', placed: placed + 1 };
  return { type: 'claim', placements: solutionOf(puzzle)! };
}
