import { standingOf, type Game } from '../../table/game.ts';
import { botMove, botTime } from './bot.ts';
import { fitOptions } from './handicap.ts';
import { moveSchema, outcomeSchema, type UbongoMove, type UbongoOutcome } from './move.ts';
import { MAX_SEATS, optionsSchema, type UbongoOptions } from './options.ts';
import { isSealed, maxCredit, standInMove } from './race.ts';
import { BOT_RATINGS } from './rating.ts';
import { apply, deadline, draw, progress, setUp, waiting } from './rules.ts';
import type { UbongoState } from './state.ts';
import { viewOf, type UbongoView } from './view.ts';

export interface UbongoTypes {
  options: UbongoOptions;
  state: UbongoState;
  move: UbongoMove;
  outcome: UbongoOutcome;
  view: UbongoView;
}

export const ubongo: Game<UbongoTypes> = {
  id: 'ubongo',
  maxSeats: MAX_SEATS,
  simultaneous: true,
  verifiable: false,
  optionsSchema,
  seatOptions: ['handicap'],
  moveSchema,
  outcomeSchema,
  botRatings: BOT_RATINGS,
  fitOptions,
  setUp,
  draw,
  apply,
  maxCredit,
  view: viewOf,
  isSealed,
  deadline,
  waiting,
  standing: ({ won, round }) =>
    standingOf(
      won.map((cards) => cards.length),
      round.phase === 'over',
    ),
  round: ({ played }) => played,
  progress,
  botTime,
  botMove,
  standInMove,
};
