// `tablee/ubongo`: the 28 pieces, graded cards, their solutions, hints and ids. See docs/library.md.
export type { Cell, Shape } from '../polyomino/shape.ts';
export { cellsUnder, covers, type Layout, type Placement, type Puzzle, solutionOf } from '../ubongo/card.ts';
export { type Card, makeDeck } from '../ubongo/deck.ts';
export { difficultyOf } from '../ubongo/difficulty.ts';
export { type Hint, hintsFor } from '../ubongo/hint.ts';
export { type Colour, type Piece, type PieceId, PIECES } from '../ubongo/pieces.ts';
export { makePuzzleId, parsePuzzleId } from '../ubongo/puzzle-id.ts';
export { dailySet, puzzleNear } from '../ubongo/series.ts';
