import type { JSX } from 'preact';
import { PIECES_PER_SIDE, type Side } from '../../../../../games/ubongo/side.ts';
import { dealPuzzle } from '../../../../../games/ubongo/deck.ts';
import { COLOURS, type Colour } from '../../../../../games/ubongo/pieces.ts';
import { makePuzzleId, parsePuzzleId } from '../../../../../games/ubongo/puzzle-id.ts';
import { randomHex } from '../../../../../protocol/player.ts';
import type { PageProps } from '../../../../ui/loading.tsx';
import { noteSolve } from '../../bests/note-solve.ts';
import { wordDifficulty } from '../../phrases/names.ts';
import { PracticeAt, type PracticeBox } from './practice.tsx';

/** A colour that was asked for stays in the address, for the cards that follow. */
const boxOf = (only: Colour | undefined): PracticeBox<Side> => ({
  id: 'ubongo',
  kind: 'card',
  sides: PIECES_PER_SIDE,
  usualSide: 'hard',
  makeId: makePuzzleId,
  parseId: parsePuzzleId,
  deal(side) {
    const colour = only ?? COLOURS[Math.floor(Math.random() * COLOURS.length)]!;
    return [makePuzzleId(dealPuzzle(randomHex(8), colour, 0, side)), ...(only ? [only] : [])];
  },
  wordDifficulty,
  noteSolve: (id, puzzle) => noteSolve(`practice/${id}`, puzzle, null),
});

/** `practice/ID` is the link to any card. With a side in place of the id, or nothing, it deals one. A colour may follow. */
export default function PracticePage({ path: [id, only] }: PageProps): JSX.Element {
  return <PracticeAt box={boxOf(COLOURS.find((one) => one === only))} id={id} />;
}
