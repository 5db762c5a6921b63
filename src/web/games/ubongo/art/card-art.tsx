import type { JSX } from 'preact';
import { cellsUnder, isBig, type Layout, type Placement } from '../../../../games/ubongo/card.ts';
import type { Step } from '../../../../games/ubongo/key-step.ts';
import { PIECES, type PieceId } from '../../../../games/ubongo/pieces.ts';
import { cellsOf } from '../../../../polyomino/shape.ts';
import type { Size } from '../../../browser/measure.ts';
import { coloured, type Palette } from './colour.ts';
import { atOrigin, cardGeometry, inset, shelve, type Rect } from './geometry.ts';
import { drawingOf, Marks, MOTIFS, PieceArt } from './piece-art.tsx';
import css from './card-art.module.css';

const USUAL: Size = { width: 130, height: 100 };
const GAP = 0.7;

export const colourOfCard = (puzzle: Layout): Palette =>
  isBig(puzzle) ? 'board' : PIECES[puzzle.pieces[0]!]!.colour;

/** The pieces that a card asks for. */
function PiecePanel({
  pieces,
  held,
  panel,
}: {
  pieces: readonly PieceId[];
  held: readonly PieceId[];
  panel: Rect;
}): JSX.Element {
  const thickness = Math.min(panel.width, panel.height);
  const poses = pieces.map((piece) => {
    const { width, height } = drawingOf(piece, 0);
    const turns = width >= height ? (0 as const) : (1 as const);
    return { piece, turns, width: Math.max(width, height) + GAP, height: Math.min(width, height) + GAP };
  });
  const { cell, boxes } = shelve(poses, inset(panel, thickness / 40), thickness / 3.7);
  return (
    <>
      <rect class={css.panel} {...panel} rx={thickness / 7} />
      {poses.map(({ piece, turns, width, height }, i) => (
        <g transform={`translate(${boxes[i]!.x} ${boxes[i]!.y}) scale(${cell})`}>
          <g data-wanted={piece} opacity={held.includes(piece) ? 0.4 : 1}>
            <PieceArt piece={piece} turns={turns} x={GAP / 2} y={GAP / 2} />
          </g>
          {held.includes(piece) && (
            <g class={css.tick} transform={`translate(${width / 2} ${height / 2})`}>
              <circle r=".7" />
              <path d="M-.35 0l.25 .28 .45-.52" />
            </g>
          )}
        </g>
      ))}
    </>
  );
}

/** The first step stands out, with a ring on the cell that gives it away. The rest are faint, and numbered. */
function Steps({ steps }: { steps: readonly Step[] }): JSX.Element {
  return (
    <>
      {steps.map(({ placement, spot, reason }, i) => {
        const isRinged = i === 0 && reason !== 'onlyPlace';
        const { x, y } = i === 0 ? spot : cellsUnder(placement)[1]!;
        return (
          <g key={placement.piece} data-step={i + 1}>
            <g opacity={i === 0 ? 1 : 0.3}>
              <PieceArt {...placement} />
            </g>
            <g class={css.step} transform={`translate(${x + 0.5} ${y + 0.5})`}>
              {isRinged && [css.ringEdge, css.ring].map((part) => <circle class={part} r=".52" />)}
              <circle r=".27" />
              <text y=".14">{i + 1}</text>
            </g>
          </g>
        );
      })}
    </>
  );
}

interface CardProps {
  readonly puzzle: Layout;
  readonly size?: Size;
  /** The pieces that are ticked off. */
  readonly held?: readonly PieceId[];
  readonly placements?: readonly Placement[];
  /** A solution that is explained, instead of `placements`. */
  readonly steps?: readonly Step[];
  /** The share of the area that is tinted, from the bottom up: progress, without where any piece lies. */
  readonly filled?: number;
  readonly isBare?: boolean;
  /** Without one, the card is hidden from screen readers. */
  readonly label?: string;
}

export function CardArt(props: CardProps): JSX.Element {
  const { puzzle, size = USUAL, held = [], placements = [], steps, filled = 0, isBare, label } = props;
  const { cell, area, panel } = cardGeometry(puzzle, size, isBare);
  const cells = cellsOf(puzzle.board);
  const squares = (some: typeof cells): string => some.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('');
  return (
    <svg
      {...coloured(colourOfCard(puzzle), css.card)}
      viewBox={`0 0 ${size.width} ${size.height}`}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      <rect class={css.stock} {...size} rx={Math.min(size.width, size.height) / 16} />
      {!isBare && <PiecePanel pieces={puzzle.pieces} held={held} panel={panel} />}
      <g transform={`translate(${area.x} ${area.y}) scale(${cell})`}>
        <path class={css.rim} d={squares(cells)} />
        <path class={css.white} d={squares(cells)} />
        <path class={css.tint} d={squares(cells.slice(Math.round(cells.length * (1 - filled))))} />
        {steps ? (
          <Steps steps={steps} />
        ) : (
          placements.map((placement) => <PieceArt key={placement.piece} {...placement} />)
        )}
      </g>
    </svg>
  );
}

export function CardBack({ colour, size = USUAL }: { colour: Palette; size?: Size }): JSX.Element {
  const short = Math.min(size.width, size.height);
  const step = short / 4.6;
  const spots = (length: number): number[] => {
    const count = Math.floor(length / step - 0.5);
    return Array.from({ length: count }, (_, i) => length / step / 2 + i - (count - 1) / 2);
  };
  const marks = spots(size.width).flatMap((x) =>
    spots(size.height).map((y) => `M${x} ${y}${MOTIFS[colour]}`),
  );
  return (
    <svg {...coloured(colour, css.card)} viewBox={`0 0 ${size.width} ${size.height}`} aria-hidden="true">
      <rect class={css.tint} {...size} rx={short / 16} />
      <rect
        class={css.frame}
        {...inset(atOrigin(size), short / 22)}
        rx={short / 28}
        stroke-width={short / 60}
      />
      <Marks d={marks.join('')} transform={`scale(${step})`} />
    </svg>
  );
}
