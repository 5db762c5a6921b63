import type { JSX } from 'preact';
import type { Placement } from '../../../../games/ubongo/card.ts';
import { ALL_PIECES, shapeIn, type PieceId, type Pose } from '../../../../games/ubongo/pieces.ts';
import { cellsOf, type Shape } from '../../../../polyomino/shape.ts';
import { coloured, type Palette } from './colour.ts';
import { outline } from './outline.ts';
import css from './piece-art.module.css';

/**
 * Each colour's pattern, drawn from the middle of a cell: a ring, stripes, a cross, a zigzag, a dot, three dots,
 * a chevron, a heart, a square, a triangle, a crescent, a bar and a gem. None is another one turned.
 */
export const MOTIFS: Readonly<Record<Palette, string>> = {
  blue: 'm-.13 0a.13 .13 0 1 0 .26 0a.13 .13 0 1 0-.26 0',
  green: 'm-.22 .06l.28-.28m-.12 .44l.28-.28',
  red: 'm-.18 0h.36m-.18-.18v.36',
  yellow: 'm-.24 .08l.16-.18 .16 .18 .16-.18',
  brown: 'm-.04 0a.04 .04 0 1 0 .08 0a.04 .04 0 1 0-.08 0',
  sky: 'm-.01-.13h.02m-.17 .26h.02m.28 0h.02',
  lime: 'm-.18 .1l.18-.2 .18 .2',
  pink: 'm0 .17l-.16-.17a.09 .09 0 1 1 .16-.08a.09 .09 0 1 1 .16 .08z',
  teal: 'm-.16-.16h.32v.32h-.32z',
  orange: 'm0-.17l.19 .32h-.38z',
  purple: 'm.1-.18a.19 .19 0 1 0 0 .36a.26 .26 0 0 1 0-.36',
  grey: 'm-.19 0h.38',
  board: 'm-.12-.16h.24l.1 .12-.22 .24-.22-.24z',
};

interface Drawing {
  readonly shape: Shape;
  readonly width: number;
  readonly height: number;
  /** The whole of its cells. */
  readonly full: string;
  readonly edge: string;
  readonly face: string;
  readonly marks: string;
}

const drawings = new Map<number, Drawing>();

export function drawingOf(piece: PieceId, turns: Pose['turns'], flipped = false): Drawing {
  const key = 8 * piece + (flipped ? 4 : 0) + turns;
  let drawing = drawings.get(key);
  if (!drawing) {
    const shape = shapeIn(piece, { turns, flipped });
    const marks = cellsOf(shape).map(
      ({ x, y }) => `M${x + 0.5} ${y + 0.48}${MOTIFS[ALL_PIECES[piece]!.colour]}`,
    );
    drawing = {
      shape,
      width: shape[0]!.length,
      height: shape.length,
      full: outline(shape, 0, 0),
      edge: outline(shape, 0.05, 0.16),
      face: outline(shape, 0.12, 0.11),
      marks: marks.join(''),
    };
    drawings.set(key, drawing);
  }
  return drawing;
}

/** A path of `MOTIFS`, in the palette of the element round it. */
export function Marks(props: { d: string; transform?: string }): JSX.Element {
  return <path class={css.marks} {...props} />;
}

/** A bevelled piece, lit from above, in an SVG whose unit is a cell. */
export function PieceArt({ piece, turns, flipped, x, y }: Placement): JSX.Element {
  const { edge, face, marks } = drawingOf(piece, turns, flipped);
  return (
    <g {...coloured(ALL_PIECES[piece]!.colour)} transform={`translate(${x} ${y})`}>
      <path class={css.under} d={edge} transform="translate(0 .025)" />
      <path class={css.lit} d={face} transform="translate(-.015 -.035)" />
      <path class={css.face} d={face} />
      <Marks d={marks} />
    </g>
  );
}

interface IconProps extends Pick<Placement, 'piece' | 'turns' | 'flipped'> {
  /** The side of the square that it is centred in, in cells. The same span gives the same scale. */
  readonly span?: number;
}

export function PieceIcon({ piece, turns, flipped, span = 4 }: IconProps): JSX.Element {
  const { width, height } = drawingOf(piece, turns);
  return (
    <svg class={css.icon} data-icon-of={piece} viewBox={`0 0 ${span} ${span}`} aria-hidden="true">
      <PieceArt {...{ piece, turns, flipped }} x={(span - width) / 2} y={(span - height) / 2} />
    </svg>
  );
}
