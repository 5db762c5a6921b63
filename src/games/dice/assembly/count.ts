import { power } from './block';

/** The rolls of this many dice are counted in bytes, which hold up to 255. */
const NEAR_DICE = 3;

/** What a side of a die adds to a roll's place. */
function offsetOf(die: i32, side: usize): usize {
  if (die >= 2) return side * power(6, die);
  return die == 0 ? 4 * (side >> 1) + (side & 1) : 12 * (side >> 1) + 2 * (side & 1);
}

/** Each outcome has a lane, so no count waits on a store. */
function countFrom(at: usize, far: i32, offsets: usize, end: usize, counts: usize): void {
  if (far != 0) {
    const die = 31 - clz(far);
    const slab = power(6, die);
    for (let side: usize = 0; side < 6; side++)
      countFrom(at + side * slab, far ^ (1 << die), offsets, end, counts);
    return;
  }
  const kinds = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  let seen = i8x16.splat(0);
  for (; offsets < end; offsets += 4) {
    seen = i8x16.sub(seen, i8x16.eq(v128.load8_splat(at + load<usize>(offsets)), kinds));
  }
  const low = i16x8.extend_low_i8x16_u(seen);
  const high = i16x8.extend_high_i8x16_u(seen);
  v128.store(counts, i32x4.add(v128.load(counts), i32x4.extend_low_i16x8_u(low)));
  v128.store(counts, i32x4.add(v128.load(counts, 16), i32x4.extend_high_i16x8_u(low)), 16);
  v128.store(counts, i32x4.add(v128.load(counts, 32), i32x4.extend_low_i16x8_u(high)), 32);
  v128.store(counts, i32x4.add(v128.load(counts, 48), i32x4.extend_high_i16x8_u(high)), 48);
}

/**
 * Counts, in 16 integers, the outcomes of the rolls that agree with `aside`. That has three bits to a die: 0 for any
 * side, or else the side plus 1.
 */
export function count(outcomes: usize, dice: i32, aside: i32, scratch: usize, counts: usize): void {
  let near = 0;
  let far = 0;
  let bytes: usize = 4;
  store<usize>(scratch, 0);
  for (let die = 0; die < dice; die++) {
    const field = (aside >> (3 * die)) & 7;
    if (field != 0) outcomes += offsetOf(die, field - 1);
    else if (near++ >= NEAR_DICE) far |= 1 << die;
    else {
      for (let side: usize = 1; side < 6; side++) {
        const offset = offsetOf(die, side);
        const to = scratch + side * bytes;
        for (let i: usize = 0; i < bytes; i += 4) store<usize>(to + i, load<usize>(scratch + i) + offset);
      }
      bytes *= 6;
    }
  }
  memory.fill(counts, 0, 64);
  countFrom(outcomes, far, scratch, scratch + bytes, counts);
}
