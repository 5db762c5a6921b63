import * as v from 'valibot';
import { TURNS, type Layout } from '../../../../games/ubongo/card.ts';
import type { PieceId } from '../../../../games/ubongo/pieces.ts';
import { between } from '../../../../validation/schemas.ts';
import { useDraft } from '../../../storage/draft.ts';
import { inHand, type Arrangement, type Turns } from './arrangement.ts';

const spot = between(-4, 12);
const arrangementSchema: v.GenericSchema<unknown, Arrangement> = v.array(
  v.object({ piece: v.number(), turns: v.picklist(TURNS), at: v.nullable(v.object({ x: spot, y: spot })) }),
);

const listed = (pieces: readonly PieceId[] = []): string => pieces.toSorted().join();

/** The pieces on the card that `card` names, which outlast a closed tab. With no puzzle, there are none. */
export function useArrangement(
  mat: number | string,
  card: string,
  puzzle: Layout | undefined,
  turnsOf: (piece: PieceId) => Turns,
): [Arrangement, (arrangement: Arrangement) => void] {
  const schema = v.pipe(
    arrangementSchema,
    v.check((states) => listed(states.map(({ piece }) => piece)) === listed(puzzle?.pieces)),
  );
  return useDraft(`mat.${mat}`, puzzle ? card : '', schema, () => (puzzle ? inHand(puzzle, turnsOf) : []));
}
