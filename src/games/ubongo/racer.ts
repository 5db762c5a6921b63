import type { Millis } from '../../table/game.ts';
import { refuse, type Refusal } from '../../table/refusal.ts';
import { covers, type Placement, type Puzzle } from './card.ts';
import type { RaceMove } from './move.ts';
import type { PieceId } from './pieces.ts';

/** After a wrong piece, so that looking beats tapping everything. */
export const WRONG_PIECE_LOCK: Millis = 500;
/** Reports of progress go into the log, so after this many on one card, only a rise is taken. */
const MAX_REPORTS = 40;
/** Nobody reads a card, takes its pieces and lays them in less. */
const QUICKEST_SOLVE: Millis = 1000;

/**
 * The most lag that a claim is credited with, this long after its card was shown. It never takes a time below what a
 * person can do. It grows more slowly than time passes, so among the claims that it limits, the first to arrive wins.
 */
export const maxCreditAfter = (elapsed: Millis): Millis =>
  Math.max(0, Math.floor((elapsed - QUICKEST_SOLVE) / 2));

export interface Finish {
  /** When the player finished, with their lag taken off. */
  readonly at: Millis;
  readonly placements: readonly Placement[];
}

/** One player's work on one card. */
export interface Attempt {
  readonly puzzle: Puzzle;
  readonly held: readonly PieceId[];
  readonly placed: number;
  readonly reports: number;
  readonly lockedUntil: Millis;
  readonly finish: Finish | null;
}

export type RacerRefusal =
  | 'already-finished'
  | 'hands-locked'
  | 'not-a-solution'
  | 'piece-gone'
  | 'pieces-missing'
  | 'too-much-progress';

export function attemptAt(puzzle: Puzzle): Attempt {
  return { puzzle, held: [], placed: 0, reports: 0, lockedUntil: 0, finish: null };
}

/** The rules of taking pieces and of claiming a solution, which every timed game shares. */
export function race<T extends Attempt>(
  racer: T,
  move: RaceMove,
  at: Millis,
  isInMiddle: (piece: PieceId) => boolean,
): T | Refusal<RacerRefusal> {
  const { puzzle, held } = racer;
  if (racer.finish) return refuse('already-finished');
  if (move.type === 'take') {
    if (!isInMiddle(move.piece)) return refuse('piece-gone');
    if (at < racer.lockedUntil) return refuse('hands-locked');
    return puzzle.pieces.includes(move.piece)
      ? { ...racer, held: [...held, move.piece] }
      : { ...racer, lockedUntil: at + WRONG_PIECE_LOCK };
  }
  if (held.length < puzzle.pieces.length) return refuse('pieces-missing');
  if (move.type === 'progress') {
    const isSpent = racer.reports >= MAX_REPORTS && move.placed <= racer.placed;
    if (isSpent || move.placed > held.length) return refuse('too-much-progress');
    return { ...racer, placed: move.placed, reports: racer.reports + 1 };
  }
  if (!covers(puzzle, move.placements)) return refuse('not-a-solution');
  return { ...racer, placed: held.length, finish: { at, placements: move.placements } };
}
