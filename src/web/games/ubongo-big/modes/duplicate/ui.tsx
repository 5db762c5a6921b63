import { BIG_PIECES } from '../../../../../games/ubongo/pieces.ts';
import { duplicateUi } from '../../../ubongo/modes/duplicate/screens.tsx';
import { wordBoards } from '../../phrases/names.ts';

export const ui = {
  ...duplicateUi(BIG_PIECES, () => import('./rules.tsx')),
  wordScore: wordBoards,
};
