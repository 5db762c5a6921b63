import { AVAILABLE, CLEAR, CLEAR_BYTES, POSE_BYTES, POSES, ROWS, WORDS } from './memory';

/** The board's width, and one for the blocked column. */
export let stride: i32 = 0;
export let words: i32 = 0;
/** A bit for each piece. */
export let allPieces: u64 = 0;
/** The cells after the first that any pose covers. The tables are filled only that far. */
let reach: u64 = 0;
let nextPose: i32 = 0;
let kindPieces: u64 = 0;
let kindPoses: u64 = 0;

export function clearPoses(width: i32): void {
  stride = width + 1;
  words = nextPose = 0;
  allPieces = reach = 0;
  for (let word = 0; word < 8; word++) store<u64>(WORDS + 8 * word, 0);
}

/** The poses of a kind share a word, so that one mask puts them all out of play. */
export function addKind(pieces: i32, poses: i32): void {
  if ((nextPose & 63) + poses > 64) nextPose = (nextPose | 63) + 1;
  kindPieces = (~(<u64>0) >> (64 - pieces)) << popcnt(allPieces);
  kindPoses = (((<u64>1) << poses) - 1) << (nextPose & 63);
  allPieces |= kindPieces;
  words = (nextPose >> 6) + 1;
  store<u64>(WORDS + 8 * (words - 1), load<u64>(WORDS + 8 * (words - 1)) | kindPoses);
}

/** Reads a pose from `ROWS`. Gives its number, or -1 if it is longer than the window. */
export function addPose(height: i32): i32 {
  const first = ctz(load<u32>(ROWS));
  const last = (height - 1) * stride + 31 - clz(load<u32>(ROWS + 4 * (height - 1))) - first;
  if (last > 63) return -1;
  let cells: u64 = load<u32>(ROWS) >> first;
  for (let y = 1; y < height; y++) cells |= (<u64>load<u32>(ROWS + 4 * y)) << (y * stride - first);
  reach |= cells >> 1;
  const at = POSES + POSE_BYTES * nextPose;
  store<u64>(at, cells);
  store<u64>(at, kindPieces, 8);
  store<u64>(at, kindPoses, 16);
  return nextPose++;
}

export function indexPoses(): void {
  const bytes = reach >> 32 != 0 ? 8 : 4;
  for (let word = 0; word < words; word++) {
    const all = load<u64>(WORDS + 8 * word);
    for (let byte = 0; byte < bytes; byte++) {
      const table = CLEAR + CLEAR_BYTES * word + 2048 * byte;
      store<u64>(table, all);
      for (let bit = 0; bit < 8 && reach >> (8 * byte + bit) != 0; bit++) {
        let clear = all;
        for (let rest = all; rest != 0; rest &= rest - 1) {
          const cells = load<u64>(POSES + POSE_BYTES * (64 * word + <i32>ctz(rest))) >> 1;
          clear ^= ((cells >> (8 * byte + bit)) & 1) << ctz(rest);
        }
        const half: usize = 8 << bit;
        for (let at = table; at < table + half; at += 8) store<u64>(at + half, load<u64>(at) & clear);
      }
    }
  }
}

export function takeAllPieces(): void {
  for (let word = 0; word < words; word++) store<u64>(AVAILABLE + 8 * word, load<u64>(WORDS + 8 * word));
}

function clearOf(table: usize, cells: u32): u64 {
  return (
    load<u64>(table + ((cells << 3) & 2040)) &
    load<u64>(table + ((cells >> 5) & 2040), 2048) &
    load<u64>(table + ((cells >> 13) & 2040), 4096) &
    load<u64>(table + ((cells >> 21) & 2040), 6144)
  );
}

/** The poses of a word that fit at the start of the window, all found at once. Its first cell is always free. */
export function fitting(window: u64, word: i32): u64 {
  const table = CLEAR + CLEAR_BYTES * word;
  const cells = (window >> 1) & reach;
  const near = inline.always(clearOf(table, <u32>cells));
  return reach >> 32 != 0 ? near & inline.always(clearOf(table + 8192, <u32>(cells >> 32))) : near;
}
