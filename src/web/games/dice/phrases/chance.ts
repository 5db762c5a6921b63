import { percent } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';

const t = texts('dice', 'advice');

const LEAST_SHOWN = 0.001;
/** Sums of thousands of chances miss 1 by a little. */
const ROUNDING = 1e-9;

/** Only what is certain reads as 100%, and only what is impossible as 0%. */
export function wordChance(chance: number): string {
  if (chance === 0 || chance > 1 - ROUNDING) return percent(Math.round(chance));
  if (chance < LEAST_SHOWN) return t.under({ chance: percent(LEAST_SHOWN, 1) });
  return percent(Math.min(chance, 1 - LEAST_SHOWN), 1);
}
