import type { JSX } from 'preact';
import { dealBoardPuzzle, FACES } from '../../../../../games/ubongo-big/boards.ts';
import { makeBoardId, parseBoardId } from '../../../../../games/ubongo-big/puzzle-id.ts';
import { PIECES_PER_SIDE, type Side } from '../../../../../games/ubongo-big/side.ts';
import type { Puzzle } from '../../../../../games/ubongo/card.ts';
import { BIG_PIECES, type AnyPiece, type PieceId } from '../../../../../games/ubongo/pieces.ts';
import { randomHex } from '../../../../../protocol/player.ts';
import type { PageProps } from '../../../../ui/loading.tsx';
import { PracticeAt, type PracticeBox } from '../../../ubongo/modes/practice/practice.tsx';

/** Past so many, the piece is taken never to be on that side. */
const MOST_DEALS = 200;

/** Each seed is another box, in which the same face is another puzzle. */
function dealWith(side: Side, piece: PieceId | undefined): Puzzle {
  for (let deals = 1; ; deals++) {
    const puzzle = dealBoardPuzzle(randomHex(8), 0, side, FACES[0]);
    if (piece === undefined || puzzle.pieces.includes(piece) || deals === MOST_DEALS) return puzzle;
  }
}

const boxOf = (only?: AnyPiece): PracticeBox<Side> => ({
  id: 'ubongo-big',
  kind: 'board',
  sides: PIECES_PER_SIDE,
  usualSide: 'easy',
  makeId: makeBoardId,
  parseId: parseBoardId,
  deal: (side) => [makeBoardId(dealWith(side, only?.id)), ...(only ? [only.colour] : [])],
});

/** `practice/ID` is the link to any board. With a side in place of the id, or nothing, it deals one. A piece's colour may follow. */
export default function PracticePage({ path: [id, only] }: PageProps): JSX.Element {
  return <PracticeAt box={boxOf(BIG_PIECES.find(({ colour }) => colour === only))} id={id} />;
}
