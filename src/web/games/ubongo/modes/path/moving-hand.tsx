import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Gesture } from '../../../../../games/ubongo/path/lesson.ts';
import { useSize } from '../../../../browser/measure.ts';
import { middleOf, type Point } from '../../art/geometry.ts';
import { drawingOf, PieceIcon } from '../../art/piece-art.tsx';
import css from './moving-hand.module.css';

/** Time for the pieces to come to rest, before their places are read. */
export const SETTLING = 200;
/** The share of a gesture's time after which the finger is down. The style sheet's keyframes agree. */
export const PRESS = 0.4;

export const durationOf = ({ kind }: Gesture): number => (kind === 'turn' || kind === 'take' ? 1100 : 1700);

/** In pixels from the mat's corner. The hand comes from `before`, presses at `from`, and lets go at `to`. */
interface Stroke {
  readonly gesture: Gesture;
  readonly before: Point;
  readonly from: Point;
  readonly to: Point;
  readonly cell: number;
}

/** The mat knows nothing of this hand, which finds things where they are drawn. */
function locate(mat: HTMLElement, gesture: Gesture): Omit<Stroke, 'before'> {
  const origin = mat.getBoundingClientRect();
  const boxOf = (selector: string): DOMRect =>
    (mat.closest('main')!.querySelector(selector) ?? mat).getBoundingClientRect();
  const within = ({ x, y }: Point): Point => ({ x: x - origin.x, y: y - origin.y });
  const at = (selector: string): Point => within(middleOf(boxOf(selector)));
  const [area, cell] = [boxOf('[role=grid]'), boxOf('[role=gridcell]').width];
  const onArea = (x: number, y: number): Point => within({ x: area.x + cell * x, y: area.y + cell * y });
  const stroke = (from: Point, to = from): Omit<Stroke, 'before'> => ({ gesture, from, to, cell });
  switch (gesture.kind) {
    case 'sand':
      return stroke(at('[role=timer] svg'));
    case 'look':
      return stroke(at(`[data-wanted="${gesture.piece}"]`));
    case 'take':
      return stroke(at(`[role=toolbar] [data-icon-of="${gesture.piece}"]`));
    case 'turn':
      return stroke(at(`[data-piece="${gesture.piece}"]`));
    case 'takeBack':
      return stroke(at(`[data-piece="${gesture.piece}"]`), at(`[data-slot="${gesture.piece}"]`));
    case 'lay': {
      const { piece, turns, x, y } = gesture.placement;
      const { width, height } = drawingOf(piece, turns);
      return stroke(at(`[data-piece="${piece}"]`), onArea(x + width / 2, y + height / 2));
    }
    default:
      return stroke(onArea(gesture.cell.x + 0.5, gesture.cell.y + 0.5));
  }
}

const HAND =
  'M13 7a5 5 0 0 1 10 0v14c1-5 9-4 9 1 2-4 9-3 9 3 3-3 8-1 8 4v10c0 8-4 11-5 17H21C18 49 9 43 3 35c-3-5 3-9 7-5l3 3z';

function Drawn({ stroke, isAdvice }: { stroke: Stroke; isAdvice: boolean }): JSX.Element {
  const { gesture, before, from, to, cell } = stroke;
  const place = ({ x, y }: Point): string => `${x}px ${y}px`;
  return (
    <div
      class={css.stroke}
      data-gesture={gesture.kind}
      data-advice={isAdvice || undefined}
      aria-hidden="true"
      style={{
        '--before': place(before),
        '--from': place(from),
        '--to': place(to),
        '--cell': `${cell}px`,
        '--time': `${durationOf(gesture) * (isAdvice ? 1.4 : 1)}ms`,
      }}
    >
      {isAdvice && from !== to && (
        <svg class={css.trail}>
          <path d={`M${from.x} ${from.y}L${to.x} ${to.y}`} />
        </svg>
      )}
      {from === to && <span class={css.ring} />}
      <div class={css.hand}>
        {isAdvice && gesture.kind === 'lay' && (
          <span class={css.carried}>
            <PieceIcon {...gesture.placement} />
          </span>
        )}
        <svg class={css.glove} viewBox="0 0 52 64">
          <path d={HAND} />
          <path d="M23 21v8M32 22v8M41 25v6" />
          <rect x="18" y="54" width="29" height="8" rx="3" />
        </svg>
      </div>
    </div>
  );
}

interface Props {
  /** A new object starts a new stroke. */
  readonly gesture?: Gesture;
  /** The gesture is the player's to make, so it is shown again and again. Otherwise the pieces follow the hand. */
  readonly isAdvice: boolean;
  /** The mat. */
  readonly children: ComponentChildren;
}

/** A mat, with a hand over it that shows a gesture. */
export function MovingHand({ gesture, isAdvice, children }: Props): JSX.Element {
  const [ref, size] = useSize<HTMLElement>();
  const [stroke, setStroke] = useState<Stroke | null>(null);
  const count = useRef(0);
  useEffect(() => {
    if (!gesture) return setStroke(null);
    const timer = setTimeout(() => {
      const next = locate(ref.current!, gesture);
      const nearby = { x: next.from.x + 30, y: next.from.y + 50 };
      count.current++;
      setStroke((last) => ({ ...next, before: isAdvice || !last ? nearby : last.to }));
    }, SETTLING);
    return () => clearTimeout(timer);
  }, [gesture, size]);
  const isShown = stroke && (!isAdvice || stroke.gesture === gesture);
  return (
    <section ref={ref} class={css.mat} inert={!isAdvice}>
      {children}
      {isShown && <Drawn key={count.current} stroke={stroke} isAdvice={isAdvice} />}
    </section>
  );
}
