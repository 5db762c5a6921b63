// A player's daily races: what is kept of each, streaks, and times as a link carries them.
import { DAY, dayAfter } from '../../../../../games/ubongo/daily/calendar.ts';
import { CARDS_A_DAY } from '../../../../../games/ubongo/series.ts';
import { countSolved, type Times } from '../../../../../games/ubongo/time-trial.ts';
import type { Millis } from '../../../../../table/game.ts';

/** A link gives each time in tenths of a second, up to a day. */
const TENTH: Millis = 100;

/** What a card that is given up adds to a day's time. */
export const GIVING_UP: Millis = 300_000;

export interface Friend {
  /** Null where the link names nobody. */
  readonly name: string | null;
  readonly times: Times;
}

/** What is kept of a day's race, even once its game has been deleted. */
export interface Day {
  readonly times: Times;
  /** The time that has gone on the next card. */
  readonly spent: Millis;
  /** It was begun on its own day, and not later from a link. */
  readonly isOnTime: boolean;
  /** The code of the one table that may play it, which may have been deleted. Null while it has had none. */
  readonly code: string | null;
  /** Whose times the player races. */
  readonly friend: Friend | null;
}

/** Adds what a table has played. A card keeps its first result, and time that has gone on one is never given back. */
export function withPlayed(day: Day, times: Times, spent: Millis): Day {
  const ahead = times.length - day.times.length;
  if (ahead <= 0) return ahead === 0 ? { ...day, spent: Math.max(day.spent, spent) } : day;
  const added = times
    .slice(-ahead)
    .map((time, i) => (time !== null && i === 0 ? Math.max(time, day.spent) : time));
  return { ...day, times: [...day.times, ...added], spent };
}

export const totalOf = (times: Times): Millis =>
  times.reduce<Millis>((sum, time) => sum + (time ?? GIVING_UP), 0);

/** More cards solved wins, however long they took, and then less time. */
export function beats(own: Times, other: Times): boolean {
  return (countSolved(own) - countSolved(other) || totalOf(other) - totalOf(own)) > 0;
}

/** It was begun on its own day, and has cards left. */
export const isUnderWay = (day?: Day): boolean => day?.isOnTime === true && day.times.length < CARDS_A_DAY;

/** The days in a row with a card solved. Today's may still be to play, and so may a race that has run past midnight. */
export function streakOf(days: Readonly<Record<string, Day>>, today: string): number {
  const counts = (day?: Day): boolean => day?.isOnTime === true && countSolved(day.times) > 0;
  const yesterday = days[dayAfter(today, -1)];
  let streak = counts(days[today]) ? 1 : 0;
  for (
    let ago = isUnderWay(yesterday) && !counts(yesterday) ? 2 : 1;
    counts(days[dayAfter(today, -ago)]);
    ago++
  )
    streak++;
  return streak;
}

export function makeTimes(times: Times): string {
  return times.map((time) => (time === null ? 'x' : Math.round(Math.min(time, DAY) / TENTH))).join('-');
}

export function parseTimes(text: string): Times | null {
  const parts = text.split('-');
  if (parts.length !== CARDS_A_DAY || !parts.every((part) => /^(x|\d{1,6})$/.test(part))) return null;
  return parts.map((part) => (part === 'x' ? null : Number(part) * TENTH));
}
