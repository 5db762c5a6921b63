import type { BotLevel, Chance, Millis, Seat } from '../../table/game.ts';
import { fraction, pick } from '../../table/random.ts';
import { solutionOf } from './card.ts';
import { typicalSeconds } from './difficulty.ts';
import type { RaceMove, UbongoMove } from './move.ts';
import type { Attempt } from './racer.ts';
import { BOT_PACES, paceAt } from './rating.ts';
import { isRacing, openPiles, type RacerView, type UbongoView } from './view.ts';

/** The spread of the logarithm of a bot's time. */
const SPREAD = 0.3;
/** Now and then a bot gets stuck on a wrong idea, as people do, and takes three times as long. */
const STUCK: Readonly<Record<BotLevel, number>> = { 1: 0.12, 2: 0.08, 3: 0.05 };
/** The share of its time that a bot spends finding its pieces. */
const SEARCHING = 0.4;
const DRAWING: Millis = 600;
/** Time to see the cards go to their winners. */
const AFTER_ROUND: Millis = 1800;

function solvingTime(racer: RacerView, label: string, pace: number, level: BotLevel, chance: Chance): Millis {
  const random = chance(label);
  const normal = 2 * (fraction(random) + fraction(random) + fraction(random) - 1.5);
  const stuck = fraction(random) < STUCK[level] ? 3 : 1;
  return 1000 * typicalSeconds(racer.puzzle) * pace * Math.exp(SPREAD * normal) * stuck;
}

/** A bot fails when this time is past the end of the sand. */
export function botTime(view: UbongoView, seat: Seat, level: BotLevel, chance: Chance): Millis | null {
  const { round } = view;
  if (round.phase === 'drawing') {
    const isStarter = view.last !== null && view.sand === null && round.drawn.every((card) => card === null);
    return round.next === seat ? round.since + (isStarter ? AFTER_ROUND : DRAWING) : null;
  }
  if (round.phase !== 'racing' || !isRacing(view, seat)) return null;
  const racer = round.racers[seat]!;
  const count = racer.puzzle.pieces.length;
  const share =
    racer.held.length < count
      ? (SEARCHING * (racer.held.length + 1)) / count
      : SEARCHING + ((1 - SEARCHING) * Math.min(racer.placed + 1, count)) / count;
  const { botRating } = view.options;
  const pace = botRating === undefined ? BOT_PACES[level] : paceAt(botRating);
  const time = solvingTime(racer, `bot:${view.played}:${seat}`, pace, level, chance);
  return Math.max(racer.lockedUntil, round.since + Math.round(share * time));
}

export function botMove(view: UbongoView, seat: Seat, _level: BotLevel, chance: Chance): UbongoMove {
  const { round, piles } = view;
  if (round.phase !== 'racing') {
    // The tallest piles keep the game going longest.
    const open = openPiles(view);
    const tallest = open.filter((colour) => open.every((other) => piles[other] <= piles[colour]));
    return { type: 'draw', colour: pick(tallest, chance(`pile:${view.played}:${seat}`)) };
  }
  return nextStep(round.racers[seat]!);
}

/** Takes the pieces, lays them one by one, and claims. */
export function nextStep({ puzzle, held, placed }: Pick<Attempt, 'puzzle' | 'held' | 'placed'>): RaceMove {
  const piece = puzzle.pieces.find((wanted) => !held.includes(wanted));
  if (piece !== undefined) return { type: 'take', piece };
  if (placed < held.length - 1) return { type: 'progress', placed: placed + 1 };
  return { type: 'claim', placements: solutionOf(puzzle)! };
}
