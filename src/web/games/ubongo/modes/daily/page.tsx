import type { JSX } from 'preact';
import { today } from '../../../../browser/today.ts';
import { isOpenDay, nameInLink } from '../../../../tables/daily/address.ts';
import { NotFound } from '../../../../ui/error-page.tsx';
import { Loading, type PageProps } from '../../../../ui/loading.tsx';
import { DayScreen } from './day-screen.tsx';
import { parseTimes } from '../../../../../progress/daily-race.ts';
import { races } from './store.ts';

/** `daily` is today's. `daily/DAY/TIMES/NAME` races a friend's. */
export default function DailyPage({ path }: PageProps): JSX.Element {
  const [day = today(), written, typed] = path;
  const times = written === undefined ? undefined : parseTimes(written);
  if (!isOpenDay(day) || times === null) return <NotFound />;
  if (!races()) return <Loading />;
  return <DayScreen key={day} day={day} friend={times && { times, name: nameInLink(typed) }} />;
}
