/** The rolls of dice 0 and 1, which share nine vectors. Every other die only picks a block. */
export const BLOCK: usize = 36;
export const BLOCK_BYTES: usize = 4 * BLOCK;
/** A roll’s policy holds its value above these bits, and its best keep within them. */
export const KEEP_BITS: i32 = 9;

export function power(base: usize, exponent: i32): usize {
  let result: usize = 1;
  for (let i = 0; i < exponent; i++) result *= base;
  return result;
}
