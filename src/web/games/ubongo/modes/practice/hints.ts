import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Layout, Placement } from '../../../../../games/ubongo/card.ts';
import { hintsFor, placeNow, type Hint } from '../../../../../games/ubongo/hint.ts';
import type { PieceId } from '../../../../../games/ubongo/pieces.ts';
import { announce } from '../../../../browser/toast.ts';
import { texts } from '../../../../language/texts.ts';
import { needsFlip, placementsOf, type Arrangement } from '../../mat/arrangement.ts';
import { wordPiece, wordPlacement } from '../../phrases/names.ts';

const t = texts('ubongo-modes', 'hints');

interface Hinting {
  /** What the mat shows of the hint. */
  readonly shown: { caption?: string; marked?: PieceId; guide?: Placement; answer?: readonly Placement[] };
  /** The gentlest hint for the pieces as they lie, or the next one if they have not moved. */
  ask(): void;
  dismiss(): void;
}

export function useHints(puzzle: Layout, arrangement: Arrangement): Hinting {
  const [given, setGiven] = useState<{ position: string; step: number; hint: Hint } | null>(null);
  const placed = placementsOf(arrangement);
  const position = JSON.stringify(placed);

  function ask(): void {
    const hints = hintsFor(puzzle, placed);
    const step = Math.min(hints.length - 1, given?.position === position ? given.step + 1 : 0);
    const hint = hints[step];
    if (!hint) return;
    setGiven({ position, step, hint });
    if (hint.kind === 'wrong') announce(`${t.wrong} ${wordPiece(hint.piece)}`);
    if (hint.kind === 'solution') announce(t.solution);
  }

  // The dotted line stays while the player brings the piece to it, and moves if they set out on another solution.
  const guide = useMemo(
    () => (given?.hint.kind === 'place' ? placeNow(puzzle, placed, given.hint.placement) : undefined),
    [given, position],
  );
  const advice = guide && needsFlip(arrangement, guide) ? t.flip : t.place;
  const guidance = guide && `${advice} ${wordPlacement(guide)}`;
  useEffect(() => void (guidance && announce(guidance)), [given, guidance]);

  function shown(): Hinting['shown'] {
    const hint = given?.hint;
    if (hint?.kind === 'solution') return { caption: t.solution, answer: hint.placements };
    if (hint?.kind === 'wrong')
      return given!.position === position ? { caption: t.wrong, marked: hint.piece } : {};
    return guide ? { caption: advice, marked: guide.piece, guide } : {};
  }

  return { shown: shown(), ask, dismiss: () => setGiven(null) };
}
