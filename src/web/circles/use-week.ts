import { fetchWeek } from '../../client/circles.ts';
import { daysOfWeek } from '../../progress/week.ts';
import type { Circle, Member, Week, WeekRow } from '../../protocol/circle.ts';
import { isRefusal, type Refusal } from '../../table/refusal.ts';
import { BASE } from '../browser/route.ts';
import { useAnswer } from './use-answer.ts';

export interface NamedWeek extends Week {
  readonly rows: readonly (WeekRow & Member)[];
}

export type AskedWeek = [week: NamedWeek | Refusal | undefined, askAgain: () => void];

/** The week that holds this day, with each member's name and face. */
export function useWeek({ id, members }: Circle, day: string): AskedWeek {
  const monday = daysOfWeek(day)[0]!;
  const [week, askAgain] = useAnswer((token) => fetchWeek(BASE, token, id, monday), monday, members.length);
  if (week === undefined || isRefusal(week)) return [week, askAgain];
  // The two answers may be from either side of an arrival or a departure.
  const rows = week.rows.flatMap((row) =>
    members.filter(({ player }) => player === row.player).map((member) => ({ ...row, ...member })),
  );
  return [{ ...week, rows }, askAgain];
}
