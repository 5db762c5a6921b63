import { BLOCK, power } from './block';

/** `size` and `slab` are those of one side of the last die, among patterns and among outcomes. */
function spreadDice(patterns: usize, size: usize, outcomes: usize, slab: usize): void {
  const any = patterns + 6 * size;
  for (let shown = patterns; shown < any; shown += size, outcomes += slab) {
    if (size == BLOCK) {
      v128.store(outcomes, i8x16.max_u(v128.load(shown), v128.load(any)));
      v128.store(outcomes, i8x16.max_u(v128.load(shown, 16), v128.load(any, 16)), 16);
      v128.store(outcomes, i8x16.max_u(v128.load(shown, 20), v128.load(any, 20)), 20);
      continue;
    }
    // The last vector overlaps the one before it, which a maximum does not mind.
    const last = size - 16;
    const tail = i8x16.max_u(v128.load(shown + last), v128.load(any + last));
    for (let i: usize = 0; i < last; i += 16) {
      v128.store(shown + i, i8x16.max_u(v128.load(shown + i), v128.load(any + i)));
    }
    v128.store(shown + last, tail);
    spreadDice(shown, size / 7, outcomes, slab / 6);
  }
}

/**
 * Gives each roll the best outcome of any pattern that it matches. `patterns` is laid out like `outcomes`, except
 * that dice 2 and up have a seventh side, which stands for any face. It is used up.
 */
export function spread(patterns: usize, dice: i32, outcomes: usize): void {
  spreadDice(patterns, BLOCK * power(7, dice - 3), outcomes, power(6, dice - 1));
}
