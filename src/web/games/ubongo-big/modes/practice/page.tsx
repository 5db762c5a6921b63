import type { JSX } from 'preact';
import { dealBoardPuzzle, FACES } from '../../../../../games/ubongo-big/boards.ts';
import { PIECES_PER_SIDE, type Side } from '../../../../../games/ubongo-big/side.ts';
import { randomHex } from '../../../../../protocol/player.ts';
import type { PageProps } from '../../../../ui/loading.tsx';
import { PracticeAt, type PracticeBox } from '../../../ubongo/modes/practice/practice.tsx';
import { makeBoardId, parseBoardId } from './id.ts';

const BOX: PracticeBox<Side> = {
  id: 'ubongo-big',
  kind: 'board',
  sides: PIECES_PER_SIDE,
  usualSide: 'easy',
  makeId: makeBoardId,
  parseId: parseBoardId,
  // Each seed is another box, in which the same face is another puzzle.
  deal: (side) => [makeBoardId(dealBoardPuzzle(randomHex(8), 0, side, FACES[0]))],
};

/** `practice/ID` is the link to any board. With a side in place of the id, or nothing, it deals one. */
export default function PracticePage({ path: [id] }: PageProps): JSX.Element {
  return <PracticeAt box={BOX} id={id} />;
}
