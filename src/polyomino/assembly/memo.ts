/* eslint-disable no-loss-of-precision -- AssemblyScript has whole numbers of 64 bits. */
import { MEMO, MEMO_BITS } from './memory';

/** A position, and the number of ways to finish from it. */
@unmanaged
export class MemoSlot {
  window!: u64;
  hand!: u64;
  tag!: u64;
  sum!: f64;
}

// Slots are tagged by puzzle, so the memo is never cleared. The subproblems of a puzzle share the slots of the
// places from which the window sees all that differs between them.
let puzzleTag: u64 = 0;
let subproblemTag: u64 = 0;
let sharedFrom = 0;

/** More than there are places, which are added to a tag. */
const TAG_STEP: u64 = 2048;

// A small memo stays in the processor's cache, and spares a new process the first touch of every page. So a puzzle
// starts with a part of it, which doubles as the search goes on.
const FIRST_SLOTS: u32 = 1 << 15;
const STEPS_PER_SLOT: u64 = 32;
let slotMask: u32 = 0;
let stepsTaken: u64 = 0;

export function beginPuzzle(): void {
  puzzleTag = subproblemTag += TAG_STEP;
  slotMask = FIRST_SLOTS - 1;
  stepsTaken = 0;
}

export function growMemoAfter(steps: i32): void {
  stepsTaken += steps;
  const slots = slotMask + 1;
  if (slots == 1 << (<u32>MEMO_BITS) || stepsTaken < STEPS_PER_SLOT * slots) return;
  // One more bit of its hash now sends a position to either half, so both get a copy.
  memory.copy(MEMO + (slots << 5), MEMO, slots << 5);
  slotMask += slots;
}

export function beginSubproblem(firstSharedPlace: i32): void {
  subproblemTag += TAG_STEP;
  sharedFrom = firstSharedPlace;
}

export function hashOf(window: u64, hand: u64, place: i32): u64 {
  const mixed = (window + place) * 0x9e3779b97f4a7c15;
  return (mixed ^ (mixed >> 32) ^ hand) * 0xd6e8feb86659fd93;
}

export function slotOf(hash: u64): MemoSlot {
  return changetype<MemoSlot>(MEMO + (((<u32>(hash >> (64 - MEMO_BITS))) & slotMask) << 5));
}

export function tagOf(place: i32): u64 {
  return select(puzzleTag, subproblemTag, place >= sharedFrom) + place;
}
