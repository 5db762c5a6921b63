// A player's dailies over one week, from only the facts that tell of those days.
import type { Times } from '../games/ubongo/time-trial.ts';
import { dayAfter, weekdayOf } from '../table/days.ts';
import { RACE_PARS, RACES, stateOfRace, triesAt } from './daily-race.ts';
import type { Medal } from './daily.ts';
import {
  BEGUN_DAYS,
  COACHED_DAYS,
  DAILY_RESULTS,
  DAY_PREFIX,
  dayOfCode,
  firstTries,
  stateOfTry,
} from './dice.ts';
import type { Fact } from './fact.ts';
import { valueOf, type Kind } from './kind.ts';

/** The score at dice, and at Ubongo the time of each card. */
export type DailyResult = { readonly medal: Medal | null } & (
  { readonly points: number } | { readonly times: Times }
);

interface FinishedDaily {
  readonly day: string;
  readonly game: string;
  readonly result: DailyResult;
}

/** The key of every fact about a daily is one of these, then its day. */
export const DAILY_PREFIXES = [
  RACES.prefix,
  RACE_PARS.prefix,
  DAILY_RESULTS.prefix,
  BEGUN_DAYS.prefix + DAY_PREFIX,
  COACHED_DAYS.prefix + DAY_PREFIX,
];

export const MEDAL_POINTS: Readonly<Record<Medal, number>> = { gold: 3, silver: 2, bronze: 1 };

/** Monday to Sunday. */
export const daysOfWeek = (day: string): string[] =>
  Array.from({ length: 7 }, (_, index) => dayAfter(day, index - weekdayOf(day)));

function valuesOf<T>(kind: Kind<T>, facts: readonly Fact[]): Map<string, T> {
  return new Map(
    facts.flatMap((fact) => {
      const value = fact.key.startsWith(kind.prefix) ? valueOf(kind, fact) : undefined;
      return value === undefined ? [] : [[fact.key.slice(kind.prefix.length), value]];
    }),
  );
}

/** Of each day and game, the try that counts, if it is finished. */
export function finishedDailies(facts: readonly Fact[], days: readonly string[]): FinishedDaily[] {
  const [races, pars, coached] = [
    valuesOf(RACES, facts),
    valuesOf(RACE_PARS, facts),
    valuesOf(COACHED_DAYS, facts),
  ];
  const tries = firstTries(valuesOf(BEGUN_DAYS, facts), valuesOf(DAILY_RESULTS, facts).values(), dayOfCode);
  return days.flatMap((day) => {
    const finished: FinishedDaily[] = [];
    const [race, dice] = [triesAt(races, day)[0]?.[1], tries.get(day)];
    const { stage, medal } = stateOfRace(race, pars.get(day));
    if (race && stage === 'done')
      finished.push({ day, game: 'ubongo', result: { medal, times: race.times } });
    if (dice && dice.points !== null)
      finished.push({
        day,
        game: 'dice',
        result: { medal: stateOfTry(dice, coached).medal, points: dice.points },
      });
    return finished;
  });
}

/** While its par is not known, a daily is worth the bronze that it is sure of. */
export function pointsOf(result: DailyResult): number {
  const earnsMedal = 'points' in result || result.times.some((time) => time !== null);
  return earnsMedal ? MEDAL_POINTS[result.medal ?? 'bronze'] : 0;
}
