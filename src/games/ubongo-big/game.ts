import { standingOf, type Game, type Standing } from '../../table/game.ts';
import { MAX_SEATS } from '../ubongo/options.ts';
import { isSealed, maxCredit, publicRacer, standInMove } from '../ubongo/race.ts';
import { BOT_RATINGS } from '../ubongo/rating.ts';
import { BOARDS } from './boards.ts';
import { botMove, botTime } from './bot.ts';
import { draw, isFair } from './chance.ts';
import { gemsHeld, meritOfGems } from './gems.ts';
import { moveSchema, outcomeSchema, type BigMove, type BigOutcome } from './move.ts';
import { fitOptions, optionsSchema, ROUNDS, type BigOptions } from './options.ts';
import { apply, deadline, setUp, waiting } from './rules.ts';
import type { BigState, BigView } from './state.ts';

export interface UbongoBigTypes {
  options: BigOptions;
  state: BigState;
  move: BigMove;
  outcome: BigOutcome;
  view: BigView;
}

function view({ options, played, round, sand, supply, won, solved, last }: BigState): BigView {
  const shown = round.phase === 'racing' ? { ...round, racers: round.racers.map(publicRacer) } : round;
  return { options, played, round: shown, sand, supply, won, solved, last };
}

function standing({ round, supply, won, solved }: BigState): Standing {
  const isOver = round.phase === 'over';
  if (supply === null) return standingOf(solved, isOver);
  const merits = gemsHeld(won).map((gems) => meritOfGems(gems, supply.rule));
  const tieBreaks = supply.rule === 'rows' ? merits.map(({ tieBreak }) => tieBreak!) : undefined;
  return standingOf(
    merits.map(({ score }) => score),
    isOver,
    tieBreaks,
  );
}

export const ubongoBig: Game<UbongoBigTypes> = {
  id: 'ubongo-big',
  maxSeats: MAX_SEATS,
  simultaneous: true,
  verifiable: true,
  optionsSchema,
  seatOptions: ['handicap'],
  moveSchema,
  outcomeSchema,
  botRatings: BOT_RATINGS,
  fitOptions,
  setUp,
  draw,
  isFair,
  apply,
  maxCredit,
  view,
  isSealed,
  deadline,
  waiting,
  standing,
  round: ({ played }) => played,
  progress: ({ played, supply }) => played / (supply ? ROUNDS : BOARDS),
  botTime,
  botMove,
  standInMove,
};
