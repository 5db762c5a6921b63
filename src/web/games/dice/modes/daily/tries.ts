import { BEGUN_DAYS, firstTries, type DiceTry } from '../../../../../progress/dice.ts';
import { RESULTS } from '../../../../../progress/result.ts';
import { factsOf } from '../../../../storage/facts.ts';
import { DAY_PREFIX, dayOfCode } from './day-code.ts';

const DAILY_RESULTS = { ...RESULTS, prefix: RESULTS.prefix + DAY_PREFIX };

/** By day, the try that counts. Undefined until they are read. */
export function triesByDay(): Map<string, DiceTry> | undefined {
  const [begun, results] = [factsOf(BEGUN_DAYS), factsOf(DAILY_RESULTS)];
  return begun && results && firstTries(begun, results.values(), dayOfCode);
}
