// A level at the big box. It is measured as the small game's is, from facts of its own.
import * as v from 'valibot';
import { PIECES_PER_SIDE } from '../../games/ubongo-big/side.ts';
import { BIG_PIECES, type PieceId } from '../../games/ubongo/pieces.ts';
import { countSchema } from '../../validation/schemas.ts';
import { kindOf, momentSchema } from '../kind.ts';
import { costsOf, timingSchema, type Cost } from './ubongo.ts';

const boardsSchema = v.object({
  at: momentSchema,
  /** The boards that were played in the player's own, unbroken time. `list` has the pieces that the die picked. */
  cards: v.array(v.object({ list: v.array(countSchema), ...timingSchema.entries })),
});
export type Boards = v.InferOutput<typeof boardsSchema>;

/** By the game's id. A device that could not get the game's record has no boards, and gives way to one that could. */
export const BOARDS = kindOf({ prefix: 'boards/', schema: boardsSchema, rank: ({ cards }) => cards.length });

/** How the player has lately fared with the lists of `pieces` pieces that hold `piece`, the costliest first. */
export function boardKindsOf(
  games: ReadonlyMap<string, Boards>,
): ({ piece: PieceId; pieces: number } & Cost)[] {
  const kinds = Object.values(PIECES_PER_SIDE).flatMap((pieces) =>
    BIG_PIECES.map(({ id }) => ({ piece: id, pieces })),
  );
  return costsOf(
    games,
    kinds,
    (board, { piece, pieces }) => board.pieces === pieces && board.list.includes(piece),
  );
}
