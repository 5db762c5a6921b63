import type { DailyState } from '../../../../../progress/daily.ts';
import { RACE_PARS, RACES, stateOfRace, streakOf, triesAt } from '../../../../../progress/daily-race.ts';
import { today } from '../../../../browser/today.ts';
import { factsOf } from '../../../../storage/facts.ts';

/** Today's race and the streak. Undefined until they are read. */
export function dailyState(): DailyState | undefined {
  const [races, pars, day] = [factsOf(RACES), factsOf(RACE_PARS), today()];
  if (!races || !pars) return undefined;
  return { ...stateOfRace(triesAt(races, day)[0]?.[1], pars.get(day)), streak: streakOf(races, day) };
}
