import { standingOf, type Game } from '../../table/game.ts';
import { withMatchedBots } from '../../table/rating.ts';
import { botTime, tableMove } from './bot.ts';
import { moveSchema, outcomeSchema, type DiceMove, type DiceOutcome } from './move.ts';
import { optionsSchema, type DiceOptions } from './options.ts';
import { BOT_RATINGS } from './rating.ts';
import { apply, deadline, draw, setUp, totalsOf, type DiceState } from './rules.ts';

export interface DiceTypes {
  options: DiceOptions;
  state: DiceState;
  move: DiceMove;
  outcome: DiceOutcome;
  view: DiceState;
}

export const dice: Game<DiceTypes> = {
  id: 'dice',
  maxSeats: 8,
  simultaneous: false,
  verifiable: true,
  optionsSchema,
  moveSchema,
  outcomeSchema,
  botRatings: BOT_RATINGS,
  fitOptions: withMatchedBots,
  setUp,
  draw,
  apply,
  view: (state) => state,
  isSealed: () => false,
  deadline,
  waiting: ({ turn, since }) => ('seat' in turn ? { seats: [turn.seat], since } : null),
  standing: (state) => standingOf(totalsOf(state), state.turn.phase === 'over'),
  round: ({ turn }) => ('round' in turn ? turn.round : 0),
  progress: ({ sheet, options }) =>
    sheet.reduce((turns, { length }) => turns + length, 0) / (sheet.length * options.rounds),
  botTime,
  botMove: tableMove,
};
