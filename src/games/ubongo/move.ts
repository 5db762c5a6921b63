import * as v from 'valibot';
import { between } from '../../validation/schemas.ts';
import { pieceSchemaOf, placementSchemaOf, puzzleSchemaOf, type Placement, type Puzzle } from './card.ts';
import { PIECES_PER_SIDE } from './side.ts';
import { MAX_SEATS } from './options.ts';
import { COLOURS, PIECES, type AnyPiece, type Colour, type PieceId } from './pieces.ts';

/** What a player does once their card is turned over. */
export type RaceMove =
  | { readonly type: 'take'; readonly piece: PieceId }
  /** How many pieces lie on the card, for rivals to see. It changes no result. */
  | { readonly type: 'progress'; readonly placed: number }
  | { readonly type: 'claim'; readonly placements: readonly Placement[] };

export type UbongoMove =
  { readonly type: 'draw'; readonly colour: Colour } | { readonly type: 'give-up' } | RaceMove;

type RaceMoveSchema = v.GenericSchema<RaceMove> & v.VariantOptions<'type'>[number];

export const raceMoveSchemaOf = (box: readonly AnyPiece[]): RaceMoveSchema =>
  v.variant('type', [
    v.object({ type: v.literal('take'), piece: pieceSchemaOf(box) }),
    v.object({ type: v.literal('progress'), placed: between(0, PIECES_PER_SIDE.master) }),
    v.object({
      type: v.literal('claim'),
      placements: v.pipe(v.array(placementSchemaOf(box)), v.maxLength(PIECES_PER_SIDE.master)),
    }),
  ]);

export const moveSchema: v.GenericSchema<unknown, UbongoMove> = v.variant('type', [
  v.object({ type: v.literal('draw'), colour: v.picklist(COLOURS) }),
  v.object({ type: v.literal('give-up') }),
  raceMoveSchemaOf(PIECES),
]);

/** The cards turned over, seat by seat. */
export type UbongoOutcome = readonly Puzzle[];

export const outcomeSchema: v.GenericSchema<unknown, UbongoOutcome> = v.pipe(
  v.array(puzzleSchemaOf(PIECES)),
  v.maxLength(MAX_SEATS),
);
