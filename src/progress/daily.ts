import { dayAfter } from '../table/days.ts';

// What both games' dailies have in common: medals, streaks, and the state of a day.

export type Medal = 'gold' | 'silver' | 'bronze';

export interface DayState {
  readonly stage: 'new' | 'begun' | 'done';
  /** Null until the day is done and its par is known, and for a race with no card solved. */
  readonly medal: Medal | null;
}

export interface DailyState extends DayState {
  readonly streak: number;
}

/**
 * How many of these days follow each other up to today, which may still be to play. So may yesterday, where its game
 * has run past midnight.
 */
export function daysInARow(days: ReadonlySet<string>, today: string, isYesterdayUnderWay: boolean): number {
  const isOpen = isYesterdayUnderWay && !days.has(dayAfter(today, -1));
  let streak = days.has(today) ? 1 : 0;
  for (let ago = isOpen ? 2 : 1; days.has(dayAfter(today, -ago)); ago++) streak++;
  return streak;
}
