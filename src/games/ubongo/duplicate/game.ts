// One player's part in a duplicate round. The round's tables share a secret, and so their cards.
import * as v from 'valibot';
import type { Game } from '../../../table/game.ts';
import { shuffled } from '../../../table/random.ts';
import { between, countSchema } from '../../../validation/schemas.ts';
import { nextStep } from '../bot.ts';
import { SIDES, type Side } from '../card.ts';
import { CARDS_PER_PILE, dealPuzzle, deckSeed } from '../deck.ts';
import { MAX_TIMER, MIN_TIMER } from '../options.ts';
import { COLOURS } from '../pieces.ts';
import {
  cardInPlay,
  countSolved,
  timeTrial,
  type Trial,
  type TrialOptions,
  type TrialTypes,
} from '../time-trial.ts';

export interface DuplicateOptions extends TrialOptions {
  readonly side: Side;
  readonly cards: number;
  /** The sand of each card, in seconds. */
  readonly timer: number;
}

export type DuplicateTypes = TrialTypes<DuplicateOptions>;

export const cardsSchema = between(1, CARDS_PER_PILE);

const isOver = ({ times, options }: Trial<DuplicateOptions>): boolean => times.length === options.cards;

export const duplicate: Game<DuplicateTypes> = {
  ...timeTrial<DuplicateOptions>({
    id: 'ubongo-duplicate',
    optionsSchema: v.strictObject({
      side: v.optional(v.picklist(SIDES), 'easy'),
      cards: v.optional(cardsSchema, 5),
      timer: v.optional(between(MIN_TIMER, 2 * MAX_TIMER), 60),
      spent: v.optional(countSchema, 0),
    }),
    deal({ options, times: { length: card } }, chance) {
      const colour = shuffled(COLOURS, chance('colours'))[card % COLOURS.length]!;
      return {
        puzzle: dealPuzzle(deckSeed(chance), colour, card, options.side),
        limit: options.timer * 1000,
      };
    },
    score: ({ times }) => countSolved(times),
    isOver,
  }),
  progress: ({ times, options }) => times.length / options.cards,
  // No bot stands in here. These serve a program that plays its own seat, at its own pace.
  botTime: (trial) => (isOver(trial) ? null : (trial.card?.since ?? trial.startedAt)),
  botMove(trial) {
    const card = cardInPlay(trial);
    return card ? nextStep(card) : { type: 'next' };
  },
};
