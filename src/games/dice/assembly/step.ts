// A step gives each roll its value with one more reroll, in place. For the last die, a roll is worth the better of
// the step on the side shown (keep it) and the step on the mean of its six sides (roll it again).
//
// That second table is the die's floor. No pass over memory takes the better of the two: `floors` notes, for each die,
// how far its floor lies from the slab in hand, and each vector meets all of its floors before its one store.
//
// `T` is `f32` for a plain step, and `u32` for a policy, which holds `keep` under the value: a bit for each die of
// which the table in hand is not a mean.
import { BLOCK_BYTES, power } from './block';
import { Lanes } from './lanes';

const FLOORS_BYTES: usize = 64;

function stepCube<T>(table: usize, keep: i32, floored: i32, scratch: usize, floors: usize): void {
  const sixth = f32x4.splat(1 / 6);
  Lanes.meanBlock(table, BLOCK_BYTES, scratch, sixth);
  Lanes.stepBlock<T>(scratch, keep & ~4, 2, 0, 0, 0, 0, 0, 0, 0, sixth);
  // A loop over the floors would need more registers than there are, so each number of them has its own code.
  switch (floored) {
    case 3:
      Lanes.stepBlocks<T>(table, keep, 3, scratch, floors, sixth);
      break;
    case 4:
      Lanes.stepBlocks<T>(table, keep, 4, scratch, floors, sixth);
      break;
    case 5:
      Lanes.stepBlocks<T>(table, keep, 5, scratch, floors, sixth);
      break;
    case 6:
      Lanes.stepBlocks<T>(table, keep, 6, scratch, floors, sixth);
      break;
    case 7:
      Lanes.stepBlocks<T>(table, keep, 7, scratch, floors, sixth);
      break;
    case 8:
      Lanes.stepBlocks<T>(table, keep, 8, scratch, floors, sixth);
      break;
    case 9:
      Lanes.stepBlocks<T>(table, keep, 9, scratch, floors, sixth);
      break;
  }
}

/** `table` is part of a table of `floored` dice. The floors of the dice from `noted` up are noted already. */
function stepDice<T>(
  table: usize,
  dice: i32,
  slab: usize,
  keep: i32,
  floored: i32,
  noted: i32,
  scratch: usize,
  floors: usize,
): void {
  const sixth = f32x4.splat(1 / 6);
  for (let i: usize = 0; i < slab; i += BLOCK_BYTES) Lanes.meanBlock(table + i, slab, scratch + i, sixth);
  const last = dice - 1;
  const rerolled = keep & ~(1 << last);
  const free = scratch + slab;
  const thinner = slab / 6;
  if (dice == 4) stepCube<T>(scratch, rerolled, last, free, floors);
  else stepDice<T>(scratch, last, thinner, rerolled, last, last, free, floors);

  for (const end = table + 6 * slab; table < end; table += slab) {
    for (let die = last; die < noted; die++) store<usize>(floors + 4 * die, scratch - table);
    if (dice == 4) stepCube<T>(table, keep, floored, free, floors);
    else stepDice<T>(table, last, thinner, keep, floored, last, free, floors);
  }
}

/** With `floored` above `dice`, the last die's floor is met several times: the same result, by the code for more dice. */
function stepAll<T>(table: usize, dice: i32, floored: i32, scratch: usize): void {
  stepDice<T>(
    table,
    dice,
    4 * power(6, dice - 1),
    (1 << dice) - 1,
    floored,
    floored,
    scratch + FLOORS_BYTES,
    scratch,
  );
}

/** Steps a table of floats, none negative, for four to nine dice. `scratch` is a fifth of its size, and 64 bytes. */
export function step(table: usize, dice: i32, floored: i32, scratch: usize): void {
  stepAll<f32>(table, dice, floored, scratch);
}

/** Steps floats below 2^23 into policies: the value as a whole number, above the best keep. Ties keep more. */
export function stepPolicy(table: usize, dice: i32, floored: i32, scratch: usize): void {
  stepAll<u32>(table, dice, floored, scratch);
}
