import {
  BEGUN_DAYS,
  DAILY_RESULTS,
  dayOfCode,
  firstTries,
  type DiceTry,
} from '../../../../../progress/dice.ts';
import { factsOf } from '../../../../storage/facts.ts';

/** By day, the try that counts. Undefined until they are read. */
export function triesByDay(): Map<string, DiceTry> | undefined {
  const [begun, results] = [factsOf(BEGUN_DAYS), factsOf(DAILY_RESULTS)];
  return begun && results && firstTries(begun, results.values(), dayOfCode);
}
