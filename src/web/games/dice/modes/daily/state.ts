import type { DailyState } from '../../../../../progress/daily.ts';
import { COACHED_DAYS, stateOfTry, streakOfTries } from '../../../../../progress/dice.ts';
import { today } from '../../../../browser/today.ts';
import { factsOf } from '../../../../storage/facts.ts';
import { triesByDay } from './tries.ts';

/** Today's game and the streak. Undefined until they are read. */
export function dailyState(): DailyState | undefined {
  const [tries, coached, day] = [triesByDay(), factsOf(COACHED_DAYS), today()];
  return tries && coached && { ...stateOfTry(tries.get(day), coached), streak: streakOfTries(tries, day) };
}
