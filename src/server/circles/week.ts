import { DAILY_PREFIXES, daysOfWeek, finishedDailies, pointsOf } from '../../progress/week.ts';
import type { Week } from '../../protocol/circle.ts';
import type { PlayerId } from '../../table/action.ts';
import { dayAfter } from '../../table/days.ts';
import type { KeyRange, StoredMember } from '../store/circles/circle-reader.ts';
import type { Store } from '../store/store.ts';
import { readFacts } from './member-facts.ts';

/** The week that holds this day. Results are withheld before they are counted, so no total or rank betrays one. */
export async function readWeek(
  store: Store,
  members: readonly StoredMember[],
  asker: PlayerId,
  day: string,
): Promise<Week> {
  const days = daysOfWeek(day);
  // Both ends are dates, so a range holds the same days in any collation.
  const ranges = DAILY_PREFIXES.map((prefix): KeyRange => [
    prefix + days[0]!,
    prefix + dayAfter(days[0]!, 7),
  ]);
  const finished = await readFacts(store, members, ranges, (facts) => finishedDailies(facts, days));
  const own = finished[members.findIndex(({ player }) => player === asker)]!;
  const rows = members.map(({ player }, index) => {
    const dailies = finished[index]!.map((daily) => {
      const isOpen = own.some(({ day, game }) => day === daily.day && game === daily.game);
      return isOpen ? daily : { ...daily, result: null };
    });
    const points = dailies.reduce((sum, { result }) => sum + (result ? pointsOf(result) : 0), 0);
    return { player, points, dailies };
  });
  rows.sort((a, b) => b.points - a.points || b.dailies.length - a.dailies.length);
  return {
    days,
    rows: rows.map((row) => ({ ...row, rank: 1 + rows.findIndex(({ points }) => points === row.points) })),
  };
}
