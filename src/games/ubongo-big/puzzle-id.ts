// A board's id is a card's, with the pieces counted from the first of the big box. The address says which box it is of.
import type { Layout } from '../ubongo/card.ts';
import { BIG_PIECES } from '../ubongo/pieces.ts';
import { makePuzzleId, parsePuzzleId } from '../ubongo/puzzle-id.ts';

export const makeBoardId = ({ board, pieces }: Layout): string =>
  makePuzzleId({ board, pieces: pieces.map((piece) => piece - BIG_PIECES[0]!.id) });

export function parseBoardId(id: string): Layout | null {
  const layout = parsePuzzleId(id);
  if (!layout?.pieces.every((piece) => piece < BIG_PIECES.length)) return null;
  return { board: layout.board, pieces: layout.pieces.map((piece) => BIG_PIECES[piece]!.id) };
}
