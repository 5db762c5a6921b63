import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Layout } from '../../../../games/ubongo/card.ts';
import { canFlip, type Pose } from '../../../../games/ubongo/pieces.ts';
import type { Cell } from '../../../../polyomino/shape.ts';
import { stepOf } from '../../../browser/arrow-keys.ts';
import { animate } from '../../../browser/motion.ts';
import { cue } from '../../../browser/sound.ts';
import { texts } from '../../../language/texts.ts';
import { middleOf, type Point, type Rect } from '../art/geometry.ts';
import { drawingOf, PieceArt } from '../art/piece-art.tsx';
import { wordPiece, wordPlacement, wordShape } from '../phrases/names.ts';
import {
  faultsOf,
  landing,
  mirrored,
  nudged,
  placedAt,
  quarterTurned,
  turned,
  turnedOver,
  type Arrangement,
  type PieceState,
} from './arrangement.ts';
import { useGestures } from './drag.ts';
import { FlipButton } from './flip-button.tsx';
import type { Slot } from './slots.ts';
import css from './loose-piece.module.css';

const t = texts('ubongo', 'mat');

/** What a piece needs to know of the mat that it lies on. Lengths are in the mat's pixels. */
export interface Surface {
  readonly puzzle: Layout;
  readonly arrangement: Arrangement;
  readonly area: Rect;
  readonly cell: number;
  /** The size of a cell in the hand. */
  readonly handCell: number;
  /** The id of the text that explains the keys. */
  readonly help: string;
  locate(event: MouseEvent): Point;
  put(state: PieceState, how: 'drag' | 'turn' | 'flip' | 'step'): void;
}

export function wordPieceState(
  { puzzle, arrangement }: Pick<Surface, 'puzzle' | 'arrangement'>,
  state: PieceState,
): string {
  const { piece, turns, flipped, at } = state;
  if (!at)
    return t.inHand({ piece: wordPiece(piece), rows: wordShape(drawingOf(piece, turns, flipped).shape) });
  const placement = placedAt(state, at);
  return `${wordPlacement(placement)} ${faultsOf(puzzle, arrangement, placement).length ? t.clashes : t.fits}`;
}

/** Seen from behind, the new drawing is the old one. It rises, is darkest edge on, and comes down on its other side. */
const turningOver = (cell: number): Keyframe[] =>
  [180, 90, 0].map((angle) => ({
    transform: `perspective(${8 * cell}px) translateZ(${angle === 90 ? cell : 0}px) rotateY(${angle}deg)`,
    filter: `brightness(${angle === 90 ? 0.6 : 1})`,
  }));

interface Carry {
  /** From the piece's middle to the pointer. */
  grip: Point;
  /** How far the piece floats above a finger. */
  readonly rise: number;
  pointer: Point;
  pose: Pose;
  at: Cell | null;
}

interface Props {
  readonly surface: Surface;
  readonly state: PieceState;
  readonly slot: Slot;
  /** What a hint points at: the piece, or its flip button too. */
  readonly marked?: 'piece' | 'flip';
}

export function LoosePiece({ surface, state, slot, marked }: Props): JSX.Element {
  const { puzzle, arrangement, area, cell, handCell, locate, put } = surface;
  const { piece, at } = state;
  const button = useRef<HTMLButtonElement>(null);
  // A drag writes the transform itself. It renders again only when the pose or the landing place changes.
  const carry = useRef<Carry | null>(null);
  const [carried, setCarried] = useState<Pick<Carry, 'pose' | 'at'> | null>(null);
  const { turns, flipped } = carried?.pose ?? state;
  const { width, height, full, edge } = drawingOf(piece, turns, flipped);
  const scale = at ? 1 : handCell / cell;
  const rest = at
    ? { x: area.x + cell * (at.x + width / 2), y: area.y + cell * (at.y + height / 2) }
    : middleOf(slot.rest);
  const inCells = ({ x, y }: Point): Point => ({ x: (x - area.x) / cell, y: (y - area.y) / cell });
  const floating = ({ pointer, grip, rise }: Carry): Point => ({
    x: pointer.x - grip.x,
    y: pointer.y - grip.y - rise,
  });

  function draw(): void {
    const { x, y } = carry.current ? floating(carry.current) : rest;
    button.current!.style.transform = `translate(${x}px, ${y}px)`;
  }
  useLayoutEffect(draw);

  function follow(now: Carry): void {
    const { x, y } = inCells(floating(now));
    const size = drawingOf(piece, now.pose.turns);
    const corner = { x: x - size.width / 2, y: y - size.height / 2 };
    const next = {
      pose: now.pose,
      at: (now.at = landing(puzzle, arrangement, { ...state, ...now.pose }, corner)),
    };
    setCarried((old) => (JSON.stringify(old) === JSON.stringify(next) ? old : next));
    draw();
  }

  function release(): void {
    carry.current = null;
    setCarried(null);
  }

  function turn(by: 1 | -1, where?: MouseEvent): void {
    const now = carry.current;
    if (now) {
      cue('turn');
      now.pose = { ...now.pose, turns: quarterTurned(now.pose.turns, by) };
      now.grip = { x: -by * now.grip.y, y: by * now.grip.x };
      follow(now);
    } else {
      put(turned(puzzle, arrangement, state, by, where && inCells(locate(where))), 'turn');
    }
    animate(button.current!.firstElementChild, [{ rotate: `${-90 * by}deg` }, { rotate: '0deg' }], {
      duration: 130,
    });
  }

  function flip(where?: MouseEvent): void {
    const now = carry.current;
    if (now) {
      cue('flip');
      now.pose = mirrored(now.pose);
      now.grip = { x: -now.grip.x, y: now.grip.y };
      follow(now);
    } else {
      put(turnedOver(puzzle, arrangement, state, where && inCells(locate(where))), 'flip');
    }
    animate(button.current!.firstElementChild, turningOver(cell), { duration: 280, easing: 'ease-in-out' });
  }

  const handlers = useGestures({
    lift(from) {
      const pointer = locate(from);
      const within = (offset: number, cells: number): number =>
        Math.max((-cells * cell) / 2, Math.min((cells * cell) / 2, offset / scale));
      const grip = { x: within(pointer.x - rest.x, width), y: within(pointer.y - rest.y, height) };
      const rise = from.pointerType === 'touch' ? Math.min(48, cell) : 0;
      carry.current = { grip, rise, pointer, pose: { turns, flipped }, at };
      cue('pick');
    },
    move(to) {
      if (carry.current) follow(Object.assign(carry.current, { pointer: locate(to) }));
    },
    drop() {
      if (carry.current) put({ piece, ...carry.current.pose, at: carry.current.at }, 'drag');
      release();
    },
    cancel: release,
    turn,
    flip: canFlip(piece) ? flip : undefined,
  });

  function onKeyDown(event: KeyboardEvent): void {
    const step = stepOf(event);
    if (step) put(nudged(puzzle, arrangement, state, step), 'step');
    else if (/^(Delete|Backspace|Escape)$/.test(event.key)) put({ ...state, at: null }, 'step');
  }

  const box = (corner: Point, unit = cell): Record<string, string> => ({
    left: `${corner.x}px`,
    top: `${corner.y}px`,
    width: `${unit * width}px`,
    height: `${unit * height}px`,
  });
  const faultsAt = (spot: Cell): Cell[] => faultsOf(puzzle, arrangement, { piece, turns, flipped, ...spot });
  const crosses =
    at && !carried
      ? faultsAt(at).map(({ x, y }) => `M${x - at.x + 0.3} ${y - at.y + 0.3}l.4 .4m0-.4l-.4 .4`)
      : [];
  const unit = carried ? cell : cell * scale;
  const viewBox = `0 0 ${width} ${height}`;
  return (
    <>
      <button
        ref={button}
        type="button"
        class={css.piece}
        data-piece={piece}
        data-place={carried ? 'air' : at ? 'card' : 'hand'}
        data-marked={marked}
        aria-label={wordPieceState(surface, state)}
        aria-describedby={surface.help}
        style={{
          ...box({ x: (-unit * width) / 2, y: (-unit * height) / 2 }, unit),
          '--scale': carried ? 1 : scale,
          '--slot': `${slot.rest.width}px`,
          zIndex: carried ? 100 : 2 + arrangement.indexOf(state),
        }}
        onKeyDown={onKeyDown}
        {...handlers}
      >
        <svg viewBox={viewBox} width={cell * width} height={cell * height} aria-hidden="true">
          <path class={css.shadow} d={edge} />
          <path class={css.haloEdge} d={edge} />
          <path class={css.halo} d={edge} />
          <PieceArt {...{ piece, turns, flipped }} x={0} y={0} />
          {crosses.length > 0 &&
            [css.crossEdge, css.cross].map((part) => <path class={part} d={crosses.join('')} />)}
          <path class={css.grip} d={full} />
        </svg>
      </button>
      {slot.button && (
        <FlipButton
          piece={piece}
          box={slot.button}
          isMarked={marked === 'flip'}
          onFlip={flip}
          onKeyDown={onKeyDown}
        />
      )}
      {carried?.at && (
        <svg
          class={css.landing}
          data-fits={faultsAt(carried.at).length === 0}
          viewBox={viewBox}
          style={box({ x: area.x + cell * carried.at.x, y: area.y + cell * carried.at.y })}
          aria-hidden="true"
        >
          <path d={edge} />
        </svg>
      )}
    </>
  );
}
