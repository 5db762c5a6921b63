import { dayAfter, isDay } from '../../../table/days.ts';
import { cleanName, isName } from '../../../table/name.ts';
import { today } from '../../browser/today.ts';

/** The calendar pages back as far as anyone cares to, but a mistyped year is no day. */
const FIRST_DAY = '1970-01-01';

/** A friend further east may be a day ahead. */
export const isOpenDay = (day: string): boolean =>
  isDay(day) && day >= FIRST_DAY && day <= dayAfter(today(), 1);

/** The friend whom a link names, if it does. */
export const nameInLink = (typed = ''): string | null => (isName(cleanName(typed)) ? cleanName(typed) : null);
