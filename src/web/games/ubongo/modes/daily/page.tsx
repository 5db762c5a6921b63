import type { JSX } from 'preact';
import { dayAfter, isDay } from '../../../../../games/ubongo/daily/calendar.ts';
import { cleanName, isName } from '../../../../../table/name.ts';
import { today } from '../../../../browser/today.ts';
import { NotFound } from '../../../../ui/error-page.tsx';
import { Loading, type PageProps } from '../../../../ui/loading.tsx';
import { DayScreen } from './day-screen.tsx';
import { parseTimes } from '../../../../../progress/daily-race.ts';
import { races } from './store.ts';

/** `daily` is today's. `daily/DAY/TIMES/NAME` races a friend's. */
export default function DailyPage({ path }: PageProps): JSX.Element {
  const [day = today(), written, typed = ''] = path;
  const times = written === undefined ? undefined : parseTimes(written);
  // A friend further east may be a day ahead.
  if (!isDay(day) || day > dayAfter(today(), 1) || times === null) return <NotFound />;
  if (!races()) return <Loading />;
  const name = cleanName(typed);
  return <DayScreen key={day} day={day} friend={times && { times, name: isName(name) ? name : null }} />;
}
