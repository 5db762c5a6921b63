import { AVAILABLE, FRAME_BYTES, FRAMES, MEMO, MEMO_BITS, POSE_BYTES, POSES, ROWS, WALLS } from './memory';
import { hasPocket } from './pockets';
import { allPieces, fitting, stride, takeAllPieces, words } from './poses';

const PAUSED = 0;
const FOUND = 1;
const DONE = 2;

/** A position, and how far the search of it has come. */
@unmanaged
class Frame {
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

@unmanaged
class Entry {
  window!: u64;
  hand!: u64;
  tag!: u64;
  sum!: f64;
}

let isListing = false;
let smallest = 0;
let shareIndex: u32 = 0;
let shareCount: u32 = 1;
let shareDepth = 0;
let depth = 0;
// Entries are tagged by puzzle, so the memo is never cleared. The openings of a puzzle share the entries of the
// places from which the window sees all that differs between them.
let puzzleTag: u64 = 0;
let openingTag: u64 = 0;
let sharedFrom = 0;

function frameAt(level: i32): Frame {
  return changetype<Frame>(FRAMES + FRAME_BYTES * level);
}

function hashOf(window: u64, hand: u64, place: i32): u64 {
  const mixed = (window + place) * 0x9e3779b97f4a7c15;
  return (mixed ^ (mixed >> 32) ^ hand) * 0xd6e8feb86659fd93;
}

function entryOf(hash: u64): Entry {
  return changetype<Entry>(MEMO + ((<usize>(hash >> (64 - MEMO_BITS))) << 5));
}

function tagOf(place: i32): u64 {
  return select(puzzleTag, openingTag, place >= sharedFrom) + place;
}

export function setUp(listing: bool, smallestPiece: i32, index: u32, count: u32, sharingDepth: i32): void {
  isListing = listing;
  smallest = smallestPiece;
  shareIndex = index;
  shareCount = count;
  shareDepth = count > 1 ? sharingDepth : -1;
  puzzleTag = openingTag += 2048;
}

/** Starts on the board in `ROWS`, which is the puzzle's own from row `sameFrom` on. */
export function start(height: i32, sameFrom: i32): void {
  openingTag += 2048;
  sharedFrom = sameFrom * stride - 64;
  let wall = ~(<u64>0);
  const root = frameAt((depth = 0));
  for (let y = height - 1; y >= 0; y--) {
    for (let x = stride - 1; x >= 0; x--) {
      wall = (wall << 1) | (~((<u64>load<u32>(ROWS + 4 * y)) >> x) & 1);
      store<u64>(WALLS + 8 * (y * stride + x), wall);
      if (wall & 1) continue;
      root.window = wall;
      root.place = y * stride + x;
    }
  }
  takeAllPieces();
  root.hand = allPieces;
  root.untried = 0;
  root.word = -1;
  root.sum = 0;
}

export function advance(steps: i32): i32 {
  let level = depth;
  let frame = inline.always(frameAt(level));
  let untried = frame.untried;
  let status = PAUSED;
  while (steps-- > 0) {
    const window = frame.window;
    const hand = frame.hand;
    if (untried == 0) {
      if (frame.word + 1 < words) {
        const word = ++frame.word;
        untried = inline.always(fitting(window, word)) & load<u64>(AVAILABLE + 8 * word);
        continue;
      }
      if (level == 0) {
        status = DONE;
        break;
      }
      const sum = frame.sum;
      const place = frame.place;
      const entry = inline.always(entryOf(hashOf(window, hand, place)));
      entry.window = window;
      entry.hand = hand;
      entry.tag = inline.always(tagOf(place));
      entry.sum = sum;
      frame = inline.always(frameAt(--level));
      frame.sum += sum;
      untried = frame.untried;
      store<u64>(AVAILABLE + 8 * frame.word, frame.available);
      continue;
    }

    const word = frame.word;
    const pose = 64 * word + <i32>ctz(untried);
    untried &= untried - 1;
    frame.pose = pose;
    const about = POSES + POSE_BYTES * pose;
    const alike = hand & load<u64>(about, 8);
    const nextHand = hand ^ (alike & (0 - alike));
    // The areas are equal, so a last piece that fits covers what is left.
    if (nextHand == 0) {
      frame.sum += 1;
      if (!isListing) continue;
      status = FOUND;
      break;
    }

    let next = window | load<u64>(about);
    let place = frame.place;
    do {
      const covered = ctz(~next | ((<u64>1) << 63));
      place += <i32>covered;
      next = (next >> covered) | load<u64>(WALLS + 8 * place);
    } while (next & 1);

    const available = load<u64>(AVAILABLE + 8 * word);
    const nextAvailable = available & ~select<u64>(0, load<u64>(about, 16), (alike & (alike - 1)) != 0);
    const fits = inline.always(fitting(next, 0)) & select(load<u64>(AVAILABLE), nextAvailable, word);
    if (((<i32>(fits == 0)) & (<i32>(words == 1))) | (<i32>inline.always(hasPocket(next, stride, smallest))))
      continue;

    const hash = inline.always(hashOf(next, nextHand, place));
    if (level + 1 == shareDepth && <u32>(hash >> 32) % shareCount != shareIndex) continue;
    const known = inline.always(entryOf(hash));
    const differs =
      (known.window ^ next) | (known.hand ^ nextHand) | (known.tag ^ inline.always(tagOf(place)));
    if (differs == 0 && (!isListing || known.sum == 0)) {
      frame.sum += known.sum;
      continue;
    }

    frame.untried = untried;
    frame.available = available;
    store<u64>(AVAILABLE + 8 * word, nextAvailable);
    frame = inline.always(frameAt(++level));
    frame.window = next;
    frame.hand = nextHand;
    frame.place = place;
    frame.word = 0;
    frame.sum = 0;
    untried = fits;
  }
  frame.untried = untried;
  depth = level;
  return status;
}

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
