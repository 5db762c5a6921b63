import { useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { between } from '../../table/action.ts';
import { TURNS, type Layout } from '../../ubongo/card.ts';
import type { PieceId } from '../../ubongo/pieces.ts';
import { inHand, type Arrangement, type Turns } from './arrangement.ts';

const spot = between(-4, 12);
const schema = v.object({
  card: v.string(),
  arrangement: v.array(
    v.object({ piece: v.number(), turns: v.picklist(TURNS), at: v.nullable(v.object({ x: spot, y: spot })) }),
  ),
});

function recall(key: string, card: string, { pieces }: Layout): Arrangement | null {
  try {
    const kept = v.parse(schema, JSON.parse(sessionStorage.getItem(key)!));
    const held = kept.arrangement.map(({ piece }) => piece);
    return kept.card === card && held.sort().join() === pieces.toSorted().join() ? kept.arrangement : null;
  } catch {
    return null;
  }
}

/** The pieces on the card that `card` names, kept across a reload of this tab. With no puzzle, there are none. */
export function useArrangement(
  place: number | string,
  card: string,
  puzzle: Layout | undefined,
  turnsOf: (piece: PieceId) => Turns,
): [Arrangement, (arrangement: Arrangement) => void] {
  const key = `tablee.mat.${place}`;
  const first = useMemo(
    () => (puzzle ? (recall(key, card, puzzle) ?? inHand(puzzle, turnsOf)) : []),
    [card, !puzzle],
  );
  const [changed, setChanged] = useState({ first, arrangement: first });
  function change(arrangement: Arrangement): void {
    setChanged({ first, arrangement });
    try {
      sessionStorage.setItem(key, JSON.stringify({ card, arrangement }));
    } catch {
      // A reload then puts the pieces back in the hand.
    }
  }
  return [changed.first === first ? changed.arrangement : first, change];
}
