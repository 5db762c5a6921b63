import { useRef } from 'preact/hooks';
import type { Layout } from '../../../../games/ubongo/card.ts';
import type { PieceId } from '../../../../games/ubongo/pieces.ts';
import type { Taking } from '../mat/middle.tsx';
import { useTaking } from '../moves/use-taking.ts';

/** Taking pieces with no table to ask: a right piece is held at once. */
export function useLoneTaking(
  puzzle: Layout,
  held: readonly PieceId[],
  setHeld: (held: PieceId[]) => void,
): Taking {
  // Two fingers may take before the next render.
  const latest = useRef(held);
  latest.current = held;
  return useTaking(
    [{ puzzle, held }],
    [0],
    async (_, piece) => {
      if (puzzle.pieces.includes(piece)) setHeld((latest.current = [...latest.current, piece]));
    },
    () => performance.now(),
  );
}
