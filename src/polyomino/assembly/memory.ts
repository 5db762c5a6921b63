// Where things lie. The compiler folds small offsets into its loads on the promise that the first kilobyte is unused.

/** The rows of a board or a pose, which the caller writes. */
export const ROWS: usize = 1024;
/** The poses, a bit each, in up to eight words. */
export const WORDS: usize = ROWS + 32 * 4;
/** Those whose piece is still in hand. */
export const AVAILABLE: usize = WORDS + 8 * 8;
/** For each pose: its cells, the pieces of its kind, and the poses of its kind. */
export const POSES: usize = 2048;
export const POSE_BYTES: usize = 32;
/** For each place, which of the 64 cells from there on are blocked from the start. */
export const WALLS: usize = POSES + 512 * POSE_BYTES;
export const FRAMES: usize = WALLS + 1152 * 8;
export const FRAME_BYTES: usize = 64;
/** For each word, each byte of the window and each value of that byte, the poses that keep clear of it. */
export const CLEAR: usize = 32768;
export const CLEAR_BYTES: usize = 8 * 256 * 8;
/** Counts of positions already met. A newer one replaces an older, so memory never grows. */
export const MEMO: usize = CLEAR + 8 * CLEAR_BYTES;
export const MEMO_BITS: u64 = 18;
