// One player's part in a duplicate round, in either box. The round's tables share a secret, and so their cards.
import * as v from 'valibot';
import type { Chance, Game } from '../../../table/game.ts';
import { between, countSchema } from '../../../validation/schemas.ts';
import { nextStep } from '../bot-racer.ts';
import type { Puzzle } from '../card.ts';
import { CARDS_PER_PILE } from '../deck.ts';
import { MAX_TIMER, MIN_TIMER } from '../options.ts';
import type { AnyPiece } from '../pieces.ts';
import {
  cardInPlay,
  countSolved,
  timeTrial,
  type Trial,
  type TrialOptions,
  type TrialTypes,
} from '../time-trial.ts';

export interface DuplicateOptions<Side extends string = string> extends TrialOptions {
  readonly side: Side;
  readonly cards: number;
  /** The sand of each card, in seconds. */
  readonly timer: number;
}

export type DuplicateTypes<Side extends string = string> = TrialTypes<DuplicateOptions<Side>>;

export const cardsSchema = between(1, CARDS_PER_PILE);

const isOver = ({ times, options }: Trial<DuplicateOptions>): boolean => times.length === options.cards;

interface Rules<Side extends string> {
  readonly id: string;
  readonly box: readonly AnyPiece[];
  /** The first is the default. */
  readonly sides: readonly Side[];
  /** `card` is counted from 0. */
  deal(card: number, side: Side, chance: Chance): Puzzle;
}

export function duplicateTrial<Side extends string>({
  id,
  box,
  sides,
  deal,
}: Rules<Side>): Game<DuplicateTypes<Side>> {
  return {
    ...timeTrial<DuplicateOptions<Side>>({
      id,
      box,
      optionsSchema: v.strictObject({
        side: v.optional(v.picklist(sides), sides[0]!),
        cards: v.optional(cardsSchema, 5),
        timer: v.optional(between(MIN_TIMER, 2 * MAX_TIMER), 60),
        spent: v.optional(countSchema, 0),
      }) as v.GenericSchema<unknown, DuplicateOptions<Side>>,
      deal: ({ options, times }, chance) => ({
        puzzle: deal(times.length, options.side, chance),
        limit: options.timer * 1000,
      }),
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
}
