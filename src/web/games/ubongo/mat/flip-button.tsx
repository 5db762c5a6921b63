import type { JSX } from 'preact';
import { ALL_PIECES, type PieceId } from '../../../../games/ubongo/pieces.ts';
import { texts } from '../../../language/texts.ts';
import { Icon } from '../../../ui/icon.tsx';
import { coloured } from '../art/colour.ts';
import { styleOf, type Rect } from '../art/geometry.ts';
import { wordPiece } from '../phrases/names.ts';
import { onTap } from './tap.ts';
import css from './flip-button.module.css';

const t = texts('ubongo', 'mat');

interface Props {
  readonly piece: PieceId;
  readonly box: Rect;
  /** A hint points at it. */
  readonly isMarked: boolean;
  onFlip(): void;
  onKeyDown(event: KeyboardEvent): void;
}

/** It stays by its piece's slot and wears its colour, wherever the piece is. */
export function FlipButton({ piece, box, isMarked, onFlip, onKeyDown }: Props): JSX.Element {
  return (
    <button
      type="button"
      {...coloured(ALL_PIECES[piece]!.colour, css.flip)}
      data-flips={piece}
      data-marked={isMarked || undefined}
      aria-label={t.flip({ piece: wordPiece(piece) })}
      aria-keyshortcuts="F"
      title={t.flipTip}
      style={styleOf(box)}
      onKeyDown={onKeyDown}
      {...onTap(() => onFlip())}
    >
      <span>
        <Icon name="flip" />
      </span>
    </button>
  );
}
