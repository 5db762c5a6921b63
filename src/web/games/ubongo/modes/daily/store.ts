import * as v from 'valibot';
import { timesOfDay, type DailyOptions } from '../../../../../games/ubongo/daily/game.ts';
import { CARDS_A_DAY } from '../../../../../games/ubongo/series.ts';
import { spentOn, type TrialTypes } from '../../../../../games/ubongo/time-trial.ts';
import type { TableView } from '../../../../../table/view.ts';
import { countSchema, wordSchema } from '../../../../../validation/schemas.ts';
import { today } from '../../../../browser/today.ts';
import { stored, type Migration } from '../../../../storage/stored.ts';
import { withPlayed, type Day } from './days.ts';

const timesSchema = v.pipe(v.array(v.nullable(countSchema)), v.maxLength(CARDS_A_DAY));
const daySchema: v.GenericSchema<Day> = v.object({
  times: timesSchema,
  spent: countSchema,
  isOnTime: v.boolean(),
  code: v.nullable(wordSchema(1, 32)),
  friend: v.nullable(v.object({ name: v.nullable(v.string()), times: timesSchema })),
});

/** A day of version 1 has no table. If it is half played, resuming it starts one from where it had stopped. */
const toVersion2: Migration = (older) =>
  Object.fromEntries(
    Object.entries(v.parse(v.record(v.string(), v.looseObject({})), older)).map(([day, kept]) => [
      day,
      { ...kept, code: null, friend: null },
    ]),
  );

export const days = stored('ubongo.days', v.record(v.string(), daySchema), {}, [toVersion2]);

export const readDay = (day: string): Day =>
  days.value[day] ?? { times: [], spent: 0, isOnTime: day >= today(), code: null, friend: null };

export function changeDay(day: string, change: Partial<Day>): void {
  days.value = { ...days.value, [day]: { ...readDay(day), ...change } };
}

type DailyView = TableView<TrialTypes<DailyOptions>>;

/** Copies a table's progress to its day. `now` is on the game's clock. */
export function saveDay({ play, code, clock }: DailyView, now = clock.floor): void {
  const { day } = play!.options;
  const kept = readDay(day);
  changeDay(day, { ...withPlayed(kept, timesOfDay(play!), spentOn(play!, now)), code: kept.code ?? code });
}

export const isTableOfDay = ({ play, code }: DailyView): boolean => readDay(play!.options.day).code === code;

/** As `saveDay`, but not for a game that was opened from a file and never played here: it may be a friend's. */
export function saveOwnDay(view: DailyView, now?: number): void {
  if (isTableOfDay(view)) saveDay(view, now);
}

/** The day has gone on without this table, which was deleted and has come back. Playing it would be a second try. */
export function isOvertaken({ play, code }: DailyView): boolean {
  const kept = readDay(play!.options.day);
  return (kept.code ?? code) !== code || kept.times.length > timesOfDay(play!).length;
}
