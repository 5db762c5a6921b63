import type { Layout } from '../../../../games/ubongo/card.ts';
import type { PieceId } from '../../../../games/ubongo/pieces.ts';
import { useDraft } from '../../../storage/draft.ts';
import { arrangementSchemaFor, inHand, type Arrangement, type Turns } from './arrangement.ts';

/** The pieces on the card that `card` names, which outlast a closed tab. With no puzzle, there are none. */
export function useArrangement(
  mat: number | string,
  card: string,
  puzzle: Layout | undefined,
  turnsOf: (piece: PieceId) => Turns,
): [Arrangement, (arrangement: Arrangement) => void] {
  const schema = arrangementSchemaFor(puzzle?.pieces ?? []);
  return useDraft(`mat.${mat}`, puzzle ? card : '', schema, () => (puzzle ? inHand(puzzle, turnsOf) : []));
}
