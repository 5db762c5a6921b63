import { BLOCK_BYTES, KEEP_BITS } from './block';

/** The inner loops of a step. They are methods because only a method can be marked `@inline` in valid TypeScript. */
export class Lanes {
  @inline static sum(a: v128, b: v128, c: v128): v128 {
    return f32x4.add(f32x4.add(a, b), c);
  }

  /** One vector of the mean of six slabs. `offset` is a small constant, which the compiler folds into the loads. */
  @inline static meanAt(
    a: usize,
    b: usize,
    c: usize,
    d: usize,
    e: usize,
    f: usize,
    offset: usize,
    sixth: v128,
  ): v128 {
    const first = Lanes.sum(v128.load(a + offset), v128.load(b + offset), v128.load(c + offset));
    const last = Lanes.sum(v128.load(d + offset), v128.load(e + offset), v128.load(f + offset));
    return f32x4.mul(f32x4.add(first, last), sixth);
  }

  /** Stores a block of the mean of six slabs. */
  @inline static meanBlock(a: usize, slab: usize, to: usize, sixth: v128): void {
    const b = a + slab;
    const c = b + slab;
    const d = c + slab;
    const e = d + slab;
    const f = e + slab;
    v128.store(to, Lanes.meanAt(a, b, c, d, e, f, 0, sixth), 0);
    v128.store(to, Lanes.meanAt(a, b, c, d, e, f, 16, sixth), 16);
    v128.store(to, Lanes.meanAt(a, b, c, d, e, f, 32, sixth), 32);
    v128.store(to, Lanes.meanAt(a, b, c, d, e, f, 48, sixth), 48);
    v128.store(to, Lanes.meanAt(a, b, c, d, e, f, 64, sixth), 64);
    v128.store(to, Lanes.meanAt(a, b, c, d, e, f, 80, sixth), 80);
    v128.store(to, Lanes.meanAt(a, b, c, d, e, f, 96, sixth), 96);
    v128.store(to, Lanes.meanAt(a, b, c, d, e, f, 112, sixth), 112);
    v128.store(to, Lanes.meanAt(a, b, c, d, e, f, 128, sixth), 128);
  }

  /** The sides of die 0 lie in three vectors, and in the lanes that differ by 1. */
  @inline static meanOfDie0(a: v128, b: v128, c: v128, sixth: v128): v128 {
    const sum = Lanes.sum(a, b, c);
    return f32x4.mul(f32x4.add(sum, i32x4.shuffle(sum, sum, 1, 0, 3, 2)), sixth);
  }

  /** The sides of die 1 lie in three vectors, and in the lanes that differ by 2. */
  @inline static meanOfDie1(a: v128, b: v128, c: v128, sixth: v128): v128 {
    const sum = Lanes.sum(a, b, c);
    return f32x4.mul(f32x4.add(sum, i32x4.shuffle(sum, sum, 2, 3, 0, 1)), sixth);
  }

  /** A keep's value, to be compared. For a policy, adding 2^23 leaves its nearest whole number in the low bits. */
  @inline static option<T>(value: v128, keep: v128): v128 {
    return isFloat<T>() ? value : v128.or(i32x4.shl(f32x4.add(value, f32x4.splat(8388608)), KEEP_BITS), keep);
  }

  /**
   * Stores the best option of one vector. Floats that are not negative order as their bits do, so one maximum serves
   * floats and policies. `fN` is the block's floor for die N, and counts if N is below `floored`.
   */
  @inline static settle<T>(
    block: usize,
    at: usize,
    keep: v128,
    row: v128,
    column: v128,
    floored: i32,
    f2: usize,
    f3: usize,
    f4: usize,
    f5: usize,
    f6: usize,
    f7: usize,
    f8: usize,
  ): void {
    let best = i32x4.max_u(i32x4.max_u(Lanes.option<T>(v128.load(block + at), keep), row), column);
    if (floored > 2) best = i32x4.max_u(best, v128.load(f2 + at));
    if (floored > 3) best = i32x4.max_u(best, v128.load(f3 + at));
    if (floored > 4) best = i32x4.max_u(best, v128.load(f4 + at));
    if (floored > 5) best = i32x4.max_u(best, v128.load(f5 + at));
    if (floored > 6) best = i32x4.max_u(best, v128.load(f6 + at));
    if (floored > 7) best = i32x4.max_u(best, v128.load(f7 + at));
    if (floored > 8) best = i32x4.max_u(best, v128.load(f8 + at));
    v128.store(block + at, best);
  }

  /** The better option where die 1 is rolled again: to keep die 0, or neither. */
  @inline static column<T>(block: usize, at: usize, keep: v128, neither: v128, sixth: v128): v128 {
    const mean = Lanes.meanOfDie1(
      v128.load(block + at),
      v128.load(block + at, 48),
      v128.load(block + at, 96),
      sixth,
    );
    return i32x4.max_u(Lanes.option<T>(mean, keep), neither);
  }

  /** Steps dice 0 and 1 in registers. The compiler does not unroll loops, so the three columns are spelled out. */
  @inline static stepBlock<T>(
    at: usize,
    keep: i32,
    floored: i32,
    f2: usize,
    f3: usize,
    f4: usize,
    f5: usize,
    f6: usize,
    f7: usize,
    f8: usize,
    sixth: v128,
  ): void {
    const with0 = i32x4.splat(keep & ~2);
    const with1 = i32x4.splat(keep & ~1);
    const both = i32x4.splat(keep);
    const mean0 = Lanes.meanOfDie0(v128.load(at, 0), v128.load(at, 16), v128.load(at, 32), sixth);
    const mean1 = Lanes.meanOfDie0(v128.load(at, 48), v128.load(at, 64), v128.load(at, 80), sixth);
    const mean2 = Lanes.meanOfDie0(v128.load(at, 96), v128.load(at, 112), v128.load(at, 128), sixth);
    const neither = Lanes.option<T>(Lanes.meanOfDie1(mean0, mean1, mean2, sixth), v128.and(with0, with1));
    const row0 = Lanes.option<T>(mean0, with1);
    const row1 = Lanes.option<T>(mean1, with1);
    const row2 = Lanes.option<T>(mean2, with1);

    const column0 = Lanes.column<T>(at, 0, with0, neither, sixth);
    Lanes.settle<T>(at, 0, both, row0, column0, floored, f2, f3, f4, f5, f6, f7, f8);
    Lanes.settle<T>(at, 48, both, row1, column0, floored, f2, f3, f4, f5, f6, f7, f8);
    Lanes.settle<T>(at, 96, both, row2, column0, floored, f2, f3, f4, f5, f6, f7, f8);

    const column1 = Lanes.column<T>(at, 16, with0, neither, sixth);
    Lanes.settle<T>(at, 16, both, row0, column1, floored, f2, f3, f4, f5, f6, f7, f8);
    Lanes.settle<T>(at, 64, both, row1, column1, floored, f2, f3, f4, f5, f6, f7, f8);
    Lanes.settle<T>(at, 112, both, row2, column1, floored, f2, f3, f4, f5, f6, f7, f8);

    const column2 = Lanes.column<T>(at, 32, with0, neither, sixth);
    Lanes.settle<T>(at, 32, both, row0, column2, floored, f2, f3, f4, f5, f6, f7, f8);
    Lanes.settle<T>(at, 80, both, row1, column2, floored, f2, f3, f4, f5, f6, f7, f8);
    Lanes.settle<T>(at, 128, both, row2, column2, floored, f2, f3, f4, f5, f6, f7, f8);
  }

  /** The six blocks of three dice. With a constant `floored`, the compiler leaves out the floors that do not count. */
  @inline static stepBlocks<T>(
    at: usize,
    keep: i32,
    floored: i32,
    f2: usize,
    floors: usize,
    sixth: v128,
  ): void {
    let f3 = at + load<usize>(floors, 12);
    let f4 = at + load<usize>(floors, 16);
    let f5 = at + load<usize>(floors, 20);
    let f6 = at + load<usize>(floors, 24);
    let f7 = at + load<usize>(floors, 28);
    let f8 = at + load<usize>(floors, 32);
    for (const end = at + 6 * BLOCK_BYTES; at < end; at += BLOCK_BYTES) {
      Lanes.stepBlock<T>(at, keep, floored, f2, f3, f4, f5, f6, f7, f8, sixth);
      f3 += BLOCK_BYTES;
      f4 += BLOCK_BYTES;
      f5 += BLOCK_BYTES;
      f6 += BLOCK_BYTES;
      f7 += BLOCK_BYTES;
      f8 += BLOCK_BYTES;
    }
  }
}
