import type { Move } from './puzzle.ts';

/** Of `count` searches of one puzzle, numbered from 0, each tiling is counted by exactly one. */
export interface Share {
  readonly index: number;
  readonly count: number;
}

export const WHOLE: Share = { index: 0, count: 1 };

/** Counting passes over tilings in bulk where it can. Listing stops at each. */
export type Purpose = 'counting' | 'listing';

export interface Progress {
  /** A rough share of the search that is done, from 0 to 1. */
  readonly fraction: number;
  /** How many have been found so far. */
  readonly tilings: number;
}

/** A search that pauses after each slice of a few milliseconds, so that its caller decides when it goes on. */
export type Slices<Result> = Iterator<Progress, Result, void>;

/** A search that works in slices of a few milliseconds at most, so that its caller can report or give up. */
export interface Search {
  advance(): 'paused' | 'found' | 'done';
  /** How many it has found so far. */
  tilings(): number;
  /** A rough share of the work that is done, from 0 to 1. */
  fraction(): number;
  /** The tiling that it has just found. */
  moves(): Move[];
  /** Frees what it holds, for the next search. */
  close(): void;
}

/** How many pieces are laid where searches share out the work: enough to make many small jobs. */
export const sharingDepth = (pieceCount: number): number => Math.min(5, pieceCount >> 1);
