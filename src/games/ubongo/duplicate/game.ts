import { shuffled } from '../../../table/random.ts';
import { SIDES } from '../side.ts';
import { dealPuzzle, deckSeed } from '../deck.ts';
import { COLOURS, PIECES } from '../pieces.ts';
import { duplicateTrial } from './trial.ts';

export const duplicate = duplicateTrial({
  id: 'ubongo-duplicate',
  box: PIECES,
  sides: SIDES,
  deal(card, side, chance) {
    const colour = shuffled(COLOURS, chance('colours'))[card % COLOURS.length]!;
    return dealPuzzle(deckSeed(chance), colour, card, side);
  },
});
