import { pick } from '../../table/random.ts';
import { deckSeed } from '../ubongo/deck.ts';
import { duplicateTrial } from '../ubongo/duplicate/trial.ts';
import { BIG_PIECES } from '../ubongo/pieces.ts';
import { dealBoardPuzzle, FACES } from './boards.ts';
import { SIDES } from './side.ts';

export const bigDuplicate = duplicateTrial({
  id: 'ubongo-big-duplicate',
  box: BIG_PIECES,
  sides: SIDES,
  deal: (board, side, chance) =>
    dealBoardPuzzle(deckSeed(chance), board, side, pick(FACES, chance(`die:${board}`))),
});
