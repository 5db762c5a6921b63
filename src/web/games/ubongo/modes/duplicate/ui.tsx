import { PIECES } from '../../../../../games/ubongo/pieces.ts';
import { duplicateUi } from './screens.tsx';

export const ui = duplicateUi(PIECES, async () => ({
  default: (await import('../trial/rules.tsx')).DuplicateRules,
}));
