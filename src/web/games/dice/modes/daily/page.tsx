import type { JSX } from 'preact';
import { href } from '../../../../browser/route.ts';
import { today } from '../../../../browser/today.ts';
import { texts } from '../../../../language/texts.ts';
import { isOpenDay, nameInLink } from '../../../../tables/daily/address.ts';
import { NotFound } from '../../../../ui/error-page.tsx';
import type { PageProps } from '../../../../ui/loading.tsx';
import { Screen } from '../../../../ui/screen.tsx';
import { DayPanels } from './day-panels.tsx';

const titles = texts('dice', 'titles');

/** `daily` is today's, and `daily/DAY` another day's. `daily/DAY/POINTS/NAME` is a friend's challenge. */
export default function DailyPage({ path }: PageProps): JSX.Element {
  const [day = today(), points, name] = path;
  if (!isOpenDay(day) || !/^\d{1,3}$/.test(points ?? '0')) return <NotFound />;
  const friend = points === undefined ? undefined : { points: Number(points), name: nameInLink(name) };
  return (
    <Screen key={day} title={titles.daily} back={href('dice')} isWide>
      <DayPanels day={day} friend={friend} />
    </Screen>
  );
}
