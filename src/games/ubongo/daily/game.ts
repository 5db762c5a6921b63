// The daily race: a day's five cards, with no limit on their time.
import * as v from 'valibot';
import { isDay } from '../../../table/days.ts';
import { countSchema } from '../../../validation/schemas.ts';
import { dailySet } from '../series.ts';
import { countSolved, timeTrial, type Times, type Trial, type TrialOptions } from '../time-trial.ts';
import { CARDS_A_DAY } from './cards-a-day.ts';

export interface DailyOptions extends TrialOptions {
  readonly day: string;
  /** The day's cards that were played before this table was opened. */
  readonly times: Times;
}

/** All the cards of the day so far. */
export const timesOfDay = ({ options, times }: Trial<DailyOptions>): Times => [...options.times, ...times];

export const daily = timeTrial<DailyOptions>({
  id: 'ubongo-daily',
  optionsSchema: v.strictObject({
    day: v.pipe(v.string(), v.check(isDay)),
    times: v.optional(v.pipe(v.array(v.nullable(countSchema)), v.maxLength(CARDS_A_DAY - 1)), []),
    spent: v.optional(countSchema, 0),
  }),
  deal: (trial) => ({ puzzle: dailySet(trial.options.day)[timesOfDay(trial).length]!, limit: null }),
  score: (trial) => countSolved(timesOfDay(trial)),
  isOver: (trial) => timesOfDay(trial).length === CARDS_A_DAY,
});
