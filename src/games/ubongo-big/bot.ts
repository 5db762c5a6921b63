import type { BotLevel, Chance, Millis, Seat } from '../../table/game.ts';
import { nextStep, nextStepTime } from '../ubongo/bot-racer.ts';
import { isRacing } from '../ubongo/race.ts';
import { gemsHeld } from './gems.ts';
import type { BigMove } from './move.ts';
import { ROUNDS } from './options.ts';
import { chooseRow } from './row-plans.ts';
import { seatsPlacing } from './rules.ts';
import type { BigView } from './state.ts';

const PLACING: Millis = 700;
/** Time for people to see whose turn it is, and where the pawn can go. It is less than the shortest turn. */
const TAKING: Millis = 1400;

export function botTime(view: BigView, seat: Seat, level: BotLevel, chance: Chance): Millis | null {
  const { round } = view;
  if (round.phase === 'placing')
    return seatsPlacing(view).includes(seat) ? round.since + PLACING * (seat + 1) : null;
  if (round.phase === 'taking') return round.seat === seat ? round.since + TAKING : null;
  if (round.phase !== 'racing' || !isRacing(view, seat)) return null;
  const random = chance(`bot:${view.played}:${seat}`);
  return nextStepTime(round.racers[seat]!, round.since, { level, botRating: view.options.botRating, random });
}

export function botMove(view: BigView, seat: Seat, level: BotLevel, chance: Chance): BigMove {
  const { round, supply, won, played, last } = view;
  if (round.phase === 'racing') return nextStep(round.racers[seat]!);
  if (supply?.rule !== 'rows') return { type: 'draw' };
  const place = round.phase === 'taking' ? round.place : null;
  const turn = {
    supply,
    gems: gemsHeld(won),
    seat,
    place,
    later: place === null ? [] : last!.order.slice(place + 1),
    roundsLeft: place === null ? ROUNDS : ROUNDS - played - 1,
  };
  return { type: 'pawn', row: chooseRow(turn, level, chance(`row:${played}:${seat}:${round.phase}`)) };
}
