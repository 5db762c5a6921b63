import { dayAfter } from '../../../table/days.ts';

/** Every day of the month that this day is in. */
export function daysOfMonth(day: string): string[] {
  const month = day.slice(0, 8);
  return Array.from({ length: 31 }, (_, i) => dayAfter(`${month}01`, i)).filter((one) =>
    one.startsWith(month),
  );
}

/** Rounded up. The day ends at this device's midnight, so it may have 23 hours or 25. */
export const minutesToMidnight = (now: Date): number =>
  Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now.getTime()) / 60_000);
