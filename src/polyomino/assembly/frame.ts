import { FRAME_BYTES, FRAMES } from './memory';

/** A position, and how far the search of it has come. */
@unmanaged
export class Frame {
  window!: u64;
  hand!: u64;
  untried!: u64;
  /** `AVAILABLE` for this word, before the pose was laid. */
  available!: u64;
  sum!: f64;
  place!: i32;
  word!: i32;
  pose!: i32;
}

export function frameAt(level: i32): Frame {
  return changetype<Frame>(FRAMES + FRAME_BYTES * level);
}
