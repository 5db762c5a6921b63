import { frameAt } from './frame';
import { beginSubproblem, beginPuzzle, growMemoAfter, slotOf, hashOf, tagOf } from './memo';
import { AVAILABLE, POSE_BYTES, POSES, ROWS, WALLS } from './memory';
import { hasPocket } from './pockets';
import { allPieces, fitting, stride, takeAllPieces, words } from './poses';

const PAUSED = 0;
const FOUND = 1;
const DONE = 2;

let isListing = false;
let smallest = 0;
let shareIndex: u32 = 0;
let shareCount: u32 = 1;
let shareDepth = 0;
export let depth = 0;

export function setUp(listing: bool, smallestPiece: i32, index: u32, count: u32, sharingDepth: i32): void {
  isListing = listing;
  smallest = smallestPiece;
  shareIndex = index;
  shareCount = count;
  shareDepth = count > 1 ? sharingDepth : -1;
  beginPuzzle();
}

/** Starts on the board in `ROWS`, which is the puzzle's own from row `sameFrom` on. */
export function start(height: i32, sameFrom: i32): void {
  beginSubproblem(sameFrom * stride - 64);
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

export function advance(mostSteps: i32): i32 {
  let steps = mostSteps;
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
      const slot = inline.always(slotOf(hashOf(window, hand, place)));
      slot.window = window;
      slot.hand = hand;
      slot.tag = inline.always(tagOf(place));
      slot.sum = sum;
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
    const known = inline.always(slotOf(hash));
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
  growMemoAfter(mostSteps - steps);
  return status;
}
