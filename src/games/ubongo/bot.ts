import type { BotLevel, Chance, Millis, Seat } from '../../table/game.ts';
import { pick } from '../../table/random.ts';
import { nextStep, nextStepTime } from './bot-racer.ts';
import type { UbongoMove } from './move.ts';
import { isRacing } from './race.ts';
import { openPiles, type UbongoView } from './view.ts';

const DRAWING: Millis = 600;
/** Time to see the cards go to their winners. */
const AFTER_ROUND: Millis = 1800;

export function botTime(view: UbongoView, seat: Seat, level: BotLevel, chance: Chance): Millis | null {
  const { round } = view;
  if (round.phase === 'drawing') {
    const isStarter = view.last !== null && view.sand === null && round.drawn.every((card) => card === null);
    return round.next === seat ? round.since + (isStarter ? AFTER_ROUND : DRAWING) : null;
  }
  if (round.phase !== 'racing' || !isRacing(view, seat)) return null;
  const random = chance(`bot:${view.played}:${seat}`);
  return nextStepTime(round.racers[seat]!, round.since, { level, botRating: view.options.botRating, random });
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
