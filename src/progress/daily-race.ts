// A player's daily races: what is kept of each, streaks, and times as a link carries them.
import * as v from 'valibot';
import { CARDS_A_DAY } from '../games/ubongo/daily/cards-a-day.ts';
import type { Times } from '../games/ubongo/time-trial.ts';
import { DAY, dayAfter } from '../table/days.ts';
import type { Millis } from '../table/game.ts';
import { countSchema, wordSchema } from '../validation/schemas.ts';
import { daysInARow, type DayState, type Medal } from './daily.ts';
import { kindOf, momentSchema } from './kind.ts';

/** A link gives each time in tenths of a second, up to a day. */
const TENTH: Millis = 100;

/** What a card that is given up adds to a day's time. */
export const GIVING_UP: Millis = 300_000;

export interface Friend {
  /** Null where the link names nobody. */
  readonly name: string | null;
  readonly times: Times;
}

/** What is kept of one try at a day's race, even once its game has been deleted. */
export interface Day {
  readonly begunAt: Millis;
  readonly times: Times;
  /** The time that has gone on the next card. */
  readonly spent: Millis;
  /** It was begun on its own day, and not later from a link. */
  readonly isOnTime: boolean;
  /** The code of the one table that may play it, which may be deleted or on another device. Null while it has had none. */
  readonly code: string | null;
  /** Whose times the player races. */
  readonly friend: Friend | null;
}

const timesSchema = v.pipe(v.array(v.nullable(countSchema)), v.maxLength(CARDS_A_DAY));

export const daySchema = v.object({
  begunAt: momentSchema,
  times: timesSchema,
  spent: countSchema,
  isOnTime: v.boolean(),
  code: v.nullable(wordSchema(1, 32)),
  friend: v.nullable(v.object({ name: v.nullable(v.string()), times: timesSchema })),
});

/** By `DAY/TRY`. Two devices that are apart may each begin a try. */
export const RACES = kindOf<Day>({ prefix: 'race/', schema: daySchema });

/** The least version of a try. Where two devices carry one on while apart, the one that got further counts. */
export const progressOfTry = ({ times, spent }: Day): number =>
  1e14 * times.length + 1000 * Math.min(spent, 1e10);

/** A day's tries by name, the first begun first: that is the one that counts. */
export function triesAt(races: ReadonlyMap<string, Day>, day: string): [name: string, Day][] {
  const tries = [...races].filter(([name]) => name.startsWith(`${day}/`));
  return tries.sort(([a, x], [b, y]) => x.begunAt - y.begunAt || (a < b ? -1 : 1));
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

const countSolved = (times: Times): number => times.filter((time) => time !== null).length;

export const totalOf = (times: Times): Millis =>
  times.reduce<Millis>((sum, time) => sum + (time ?? GIVING_UP), 0);

/**
 * Above 0 where `own` wins, and 0 for a tie. More cards solved wins, however long they took, and then less time, as a
 * link carries it: so both players are told the same.
 */
export function leadOver(own: Times, other: Times): number {
  const tenths = (times: Times): number =>
    times.reduce<number>((sum, time) => sum + Math.round((time ?? GIVING_UP) / TENTH), 0);
  return countSolved(own) - countSolved(other) || tenths(other) - tenths(own);
}

/** It was begun on its own day, and has cards left. */
export const isUnderWay = (day?: Day): boolean => day?.isOnTime === true && day.times.length < CARDS_A_DAY;

/**
 * The days in a row with a card solved, in any try. Today's may still be to play, and so may a race that has run past
 * midnight.
 */
export function streakOf(races: ReadonlyMap<string, Day>, today: string): number {
  const solved = [...races].filter(([, { isOnTime, times }]) => isOnTime && countSolved(times) > 0);
  const days = new Set(solved.map(([name]) => name.split('/')[0]!));
  return daysInARow(days, today, isUnderWay(triesAt(races, dayAfter(today, -1))[0]?.[1]));
}

/** By day, the typical time for its cards. It is kept so that a medal can be shown without dealing them. */
export const RACE_PARS = kindOf<Millis>({ prefix: 'race-par/', schema: countSchema, rank: (par) => par });

/** The longest that a race may take for silver. */
export const silverTime = (par: Millis): Millis => 2 * par;

/** Gold and silver need every card, and bronze one. */
export function raceMedal(times: Times, par: Millis): Medal | null {
  if (countSolved(times) === 0) return null;
  if (countSolved(times) < CARDS_A_DAY || totalOf(times) > silverTime(par)) return 'bronze';
  return totalOf(times) <= par ? 'gold' : 'silver';
}

export function stateOfRace(race: Day | undefined, par: Millis | undefined): DayState {
  if (!race) return { stage: 'new', medal: null };
  if (race.times.length < CARDS_A_DAY) return { stage: 'begun', medal: null };
  return { stage: 'done', medal: par === undefined ? null : raceMedal(race.times, par) };
}

export function makeTimes(times: Times): string {
  return times.map((time) => (time === null ? 'x' : Math.round(Math.min(time, DAY) / TENTH))).join('-');
}

export function parseTimes(text: string): Times | null {
  const parts = text.split('-');
  if (parts.length !== CARDS_A_DAY || !parts.every((part) => /^(x|\d{1,6})$/.test(part))) return null;
  return parts.map((part) => (part === 'x' ? null : Number(part) * TENTH));
}
