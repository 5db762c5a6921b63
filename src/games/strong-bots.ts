import type { BotQuestion } from '../table/table.ts';
import { coachedState } from './dice/coached.ts';
import { DEFAULT_DICE } from './dice/face.ts';

/** The default dice need two, with and without `lenientNine`. */
const DICE_SETS_KEPT = 4;

/** Gives a move, or undefined to leave it to the game's quick bot. It may think for seconds. */
export type ChooseMove = (question: BotQuestion) => unknown;

/** A bot that plays better than its game's `botMove`, and is too slow for the thread that runs tables. */
export interface StrongBot {
  /** Whether the question is for this bot: its game, and a choice worth the time. It must answer quickly. */
  accepts(question: BotQuestion): boolean;
  /** Whether it is one of the few cases that the bot keeps warm. A server queues the others apart. */
  isUsual(question: BotQuestion): boolean;
  /** Called once, in a worker, so that no other thread loads the bot's code. */
  load(): Promise<ChooseMove>;
}

const STRONG_BOTS: readonly StrongBot[] = [
  {
    accepts: (question) => coachedState(question) !== null,
    isUsual(question) {
      const { dice } = coachedState(question)!.options;
      return dice === null || dice.join() === DEFAULT_DICE.join();
    },
    async load() {
      const coach = (await import('./dice/coach/service.ts')).createCoachService(DICE_SETS_KEPT);
      return (question) => coach({ kind: 'move', ...question });
    },
  },
];

export function strongBotFor(question: BotQuestion): StrongBot | undefined {
  return STRONG_BOTS.find((bot) => bot.accepts(question));
}
