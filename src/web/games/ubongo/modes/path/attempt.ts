// One go at a level: where the pieces are, and what the stars will be judged on.
import * as v from 'valibot';
import { cellsUnder, remainder, solutionOf, type Placement } from '../../../../../games/ubongo/card.ts';
import { hintsFor } from '../../../../../games/ubongo/hint.ts';
import { stepsOf } from '../../../../../games/ubongo/key-step.ts';
import type { Gesture } from '../../../../../games/ubongo/path/lesson.ts';
import type { Effort, Level } from '../../../../../games/ubongo/path/level.ts';
import { PIECES, type PieceId } from '../../../../../games/ubongo/pieces.ts';
import { countSchema } from '../../../../../validation/schemas.ts';
import {
  arrangementSchemaFor,
  inHand,
  isSolved,
  placementsOf,
  quarterTurned,
  withPiece,
  type Arrangement,
} from '../../mat/arrangement.ts';
import { scatter, type ScatteredPiece } from '../../mat/scatter.ts';

export interface Attempt extends Effort {
  readonly level: number;
  readonly arrangement: Arrangement;
  readonly held: readonly PieceId[];
  /** The piece that was laid last. Moving or turning it again is the same try. */
  readonly adjusting: PieceId | null;
}

/** An attempt at this level that is still under way. */
export const attemptSchema = ({ number, puzzle }: Level): v.GenericSchema<unknown, Attempt> =>
  v.object({
    level: v.literal(number),
    arrangement: v.pipe(
      arrangementSchemaFor(puzzle.pieces),
      v.check((arrangement) => !isSolved(puzzle, arrangement)),
    ),
    held: v.array(v.picklist(puzzle.pieces)),
    adjusting: v.nullable(v.number()),
    isHinted: v.boolean(),
    tries: countSchema,
    spent: countSchema,
  });

export const newAttempt = ({ number, puzzle, turns, middle }: Level): Attempt => ({
  level: number,
  arrangement: inHand(puzzle, (piece) => turns[puzzle.pieces.indexOf(piece)]!),
  held: middle.length > 0 ? [] : puzzle.pieces,
  adjusting: null,
  isHinted: false,
  tries: 0,
  spent: 0,
});

/** The level's middle, in which the card's pieces lie as they will in the hand. */
export const middleOf = ({ number, puzzle, turns, middle }: Level): ScatteredPiece[] =>
  scatter(`path/${number}`, PIECES)
    .filter(({ piece }) => middle.includes(piece))
    .map((one) => ({ ...one, turns: turns[puzzle.pieces.indexOf(one.piece)] ?? one.turns }));

export function afterTaking({ puzzle }: Level, attempt: Attempt, piece: PieceId): Attempt {
  if (!puzzle.pieces.includes(piece)) return { ...attempt, tries: attempt.tries + 1 };
  return { ...attempt, held: [...new Set([...attempt.held, piece])] };
}

export function afterArranging(attempt: Attempt, arrangement: Arrangement): Attempt {
  const { piece, at } = arrangement.at(-1)!;
  if (!at) return { ...attempt, arrangement };
  const tries = attempt.tries + (piece === attempt.adjusting ? 0 : 1);
  return { ...attempt, arrangement, adjusting: piece, tries };
}

/** What a gesture of the moving hand does. */
export function afterGesture(level: Level, attempt: Attempt, gesture: Gesture): Attempt {
  if (gesture.kind === 'take') return afterTaking(level, attempt, gesture.piece);
  const { arrangement } = attempt;
  if (gesture.kind === 'lay') {
    const { piece, turns, x, y } = gesture.placement;
    return afterArranging(attempt, withPiece(arrangement, { piece, turns, at: { x, y } }));
  }
  if (gesture.kind !== 'turn' && gesture.kind !== 'takeBack') return attempt;
  const state = arrangement.find(({ piece }) => piece === gesture.piece)!;
  const turns = gesture.kind === 'turn' ? quarterTurned(state.turns) : state.turns;
  return afterArranging(attempt, withPiece(arrangement, { ...state, turns, at: null }));
}

export interface Advice {
  readonly gesture: Gesture & { kind: 'take' | 'turn' | 'takeBack' | 'lay' };
  readonly piece: PieceId;
  /** Where the piece goes, once it is in the hand. */
  readonly place?: Placement;
}

const drawing = (placement: Placement): string => JSON.stringify(cellsUnder(placement));

/** The next gesture towards a solution. Undefined once the card is covered. */
export function adviceFor({ puzzle }: Level, { held, arrangement }: Attempt): Advice | undefined {
  const missing = puzzle.pieces.find((piece) => !held.includes(piece));
  if (missing !== undefined) return { piece: missing, gesture: { kind: 'take', piece: missing } };
  const placed = placementsOf(arrangement);
  const [hint] = hintsFor(puzzle, placed);
  if (!hint) return undefined;
  if (hint.kind === 'wrong') return { piece: hint.piece, gesture: { kind: 'takeBack', piece: hint.piece } };
  const left = remainder(puzzle, placed)!;
  const place = stepsOf(left, solutionOf(left)!)[0]!.placement;
  const { piece, turns } = arrangement.find((state) => state.piece === place.piece)!;
  const isTurned = drawing({ ...place, turns }) === drawing(place);
  return { piece, place, gesture: isTurned ? { kind: 'lay', placement: place } : { kind: 'turn', piece } };
}
