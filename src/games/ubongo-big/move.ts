import * as v from 'valibot';
import { between } from '../../validation/schemas.ts';
import { puzzleSchemaOf, type Puzzle } from '../ubongo/card.ts';
import { raceMoveSchemaOf, type RaceMove } from '../ubongo/move.ts';
import { MAX_SEATS } from '../ubongo/options.ts';
import { BIG_PIECES } from '../ubongo/pieces.ts';
import { FACES, type Face } from './boards.ts';
import { BAG_GEMS, GEMS, type BagGem, type Gem } from './gems.ts';
import { ROW_LENGTH, ROWS } from './rows.ts';

export type BigMove =
  /** Puts the seat's pawn at a row: to start with, or to take gems. */
  | { readonly type: 'pawn'; readonly row: number }
  /** From the bag. */
  | { readonly type: 'draw' }
  | { readonly type: 'give-up' }
  | RaceMove;

export const moveSchema: v.GenericSchema<unknown, BigMove> = v.variant('type', [
  v.object({ type: v.literal('pawn'), row: between(0, ROWS - 1) }),
  v.object({ type: v.literal('draw') }),
  v.object({ type: v.literal('give-up') }),
  raceMoveSchemaOf(BIG_PIECES),
]);

export type BigOutcome =
  | { readonly type: 'rows'; readonly rows: readonly (readonly Gem[])[] }
  /** The die, and the puzzle that it picks on each seat's board. */
  | { readonly type: 'die'; readonly face: Face; readonly puzzles: readonly Puzzle[] }
  | { readonly type: 'gem'; readonly gem: BagGem };

export const outcomeSchema: v.GenericSchema<unknown, BigOutcome> = v.variant('type', [
  v.object({
    type: v.literal('rows'),
    rows: v.pipe(v.array(v.pipe(v.array(v.picklist(GEMS)), v.maxLength(ROW_LENGTH))), v.maxLength(ROWS)),
  }),
  v.object({
    type: v.literal('die'),
    face: v.picklist(FACES),
    puzzles: v.pipe(v.array(puzzleSchemaOf(BIG_PIECES)), v.maxLength(MAX_SEATS)),
  }),
  v.object({ type: v.literal('gem'), gem: v.picklist(BAG_GEMS) }),
]);
