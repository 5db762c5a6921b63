// What the sweep has found, between two slices.
import { frameAt } from './frame';
import { fitting, words } from './poses';
import { depth } from './sweep';

export function tilings(): f64 {
  let sum: f64 = 0;
  for (let level = 0; level <= depth; level++) sum += frameAt(level).sum;
  return sum;
}

/** The share of the search that is behind, if every pose that fits took as long. */
export function fraction(): f64 {
  let done: f64 = 0;
  for (let level = depth - 1; level >= 0; level--) {
    const frame = frameAt(level);
    let before: u64 = 0;
    let all: u64 = 0;
    for (let word = 0; word < words; word++) {
      const fits = fitting(frame.window, word);
      all += popcnt(fits);
      if (word < frame.word) before += popcnt(fits);
      if (word == frame.word) before += popcnt(fits & (((<u64>1) << frame.pose) - 1));
    }
    done = (<f64>before + done) / <f64>all;
  }
  return done;
}

export function poseAt(level: i32): i32 {
  return frameAt(level).pose;
}

export function placeAt(level: i32): i32 {
  return frameAt(level).place;
}
