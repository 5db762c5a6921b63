import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { PieceId } from '../../../../games/ubongo/pieces.ts';
import { followArrows, rove } from '../../../browser/arrow-keys.ts';
import { useSize } from '../../../browser/measure.ts';
import { animate } from '../../../browser/motion.ts';
import { texts } from '../../../language/texts.ts';
import { styleOf } from '../art/geometry.ts';
import { drawingOf, PieceIcon } from '../art/piece-art.tsx';
import { wordPiece } from '../phrases/names.ts';
import { focusIfLost } from './focus.ts';
import { pack } from './packing.ts';
import type { ScatteredPiece } from './scatter.ts';
import { onTap } from './tap.ts';
import css from './middle.module.css';

const t = texts('ubongo', 'mat');

/** How pieces leave the middle. */
export interface Taking {
  /** Every piece that has left it, with those that the table has yet to confirm. */
  readonly taken: readonly PieceId[];
  readonly isLocked: boolean;
  take(piece: PieceId): boolean;
}

interface Props {
  readonly scattered: readonly ScatteredPiece[];
  readonly taken: readonly PieceId[];
  /** After a wrong piece. */
  readonly isLocked?: boolean;
  /** False for a wrong piece, which shakes. Without it, the pieces are only to look at. */
  readonly onTake?: (piece: PieceId) => boolean;
}

export function Middle({ scattered, taken, isLocked, onTake }: Props): JSX.Element {
  const [ref, size] = useSize<HTMLDivElement>();
  const [current, setCurrent] = useState(0);
  // Rivals' moves render the board many times a round, and neither the rows nor the drawings need follow.
  const pieces = useMemo(
    () =>
      scattered
        .map(({ piece, turns, tilt }) => {
          const { width, height } = drawingOf(piece, turns);
          const drawing = (
            <span style={{ rotate: `${tilt}deg` }}>
              <PieceIcon piece={piece} turns={turns} />
            </span>
          );
          return { piece, width, height, drawing };
        })
        .sort((a, b) => b.height - a.height),
    [scattered],
  );
  const packed = useMemo(() => size && pack(pieces, size), [pieces, size]);
  useEffect(() => onTake && focusIfLost(ref.current!.querySelectorAll('button')[current]), [!onTake]);

  function onKeyDown(event: JSX.TargetedKeyboardEvent<HTMLElement>): void {
    if (event.key === 'ArrowUp' || event.key === 'ArrowDown') followArrows(event);
    else rove(event, event.currentTarget.querySelectorAll('button'), current, pieces.length);
  }

  function take(piece: PieceId, element: HTMLElement): void {
    if (taken.includes(piece) || onTake?.(piece) !== false) return;
    animate(
      element,
      [0, -5, 5, -4, 4, 0].map((x) => ({ translate: `${x}px` })),
      { duration: 300 },
    );
  }

  return (
    <div
      ref={ref}
      class={css.middle}
      role="toolbar"
      aria-label={t.middle}
      inert={!onTake}
      data-locked={isLocked || undefined}
      style={{ '--cell': `${packed?.cell ?? 0}px` }}
      onKeyDown={onKeyDown}
    >
      {pieces.map(({ piece, drawing }, i) => (
        <button
          key={piece}
          type="button"
          style={packed ? styleOf(packed.boxes[i]!) : undefined}
          tabIndex={i === current ? 0 : -1}
          aria-label={wordPiece(piece)}
          aria-disabled={taken.includes(piece)}
          onFocus={() => setCurrent(i)}
          {...onTap((element) => take(piece, element), true)}
        >
          {drawing}
        </button>
      ))}
    </div>
  );
}
