import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isOwnClick, noteRelease, preventGhostClick, type TouchHandlers } from './tap.ts';

/** In pixels, how far a press may wander and still be a tap. */
const SLOP = { touch: 9, other: 4 };
/** A trackpad sends a burst of wheel events for one stroke. */
const WHEEL_GAP = 160;

interface Gestures {
  /** The pointer that went down at `from` has begun to drag. */
  lift(from: PointerEvent): void;
  move(to: PointerEvent): void;
  drop(): void;
  cancel(): void;
  /** A tap, a click or the wheel. A keyboard's click has no position. */
  turn(by: 1 | -1, where?: MouseEvent): void;
  /** The right button. Without it, that turns too. */
  readonly flip?: (where: MouseEvent) => void;
}

/** Reads one element's pointer: a press is a tap until it has moved far enough, and a drag ever after. */
export function useGestures(gestures: Gestures): JSX.DOMAttributes<HTMLButtonElement> & TouchHandlers {
  const press = useRef<{ down: PointerEvent; isDrag: boolean } | null>(null);
  const lastWheel = useRef(-Infinity);
  const isMouse = useRef(false);
  const own = (event: PointerEvent): typeof press.current =>
    press.current?.down.pointerId === event.pointerId ? press.current : null;

  function abandon(event: PointerEvent): void {
    if (own(event)?.isDrag) gestures.cancel();
    if (own(event)) press.current = null;
  }

  return {
    onPointerDown(event) {
      isMouse.current = event.pointerType === 'mouse';
      // A second finger on the same piece changes nothing.
      if (press.current || event.button !== 0 || event.ctrlKey) return;
      press.current = { down: event, isDrag: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      const held = own(event);
      if (!held) return;
      const { clientX, clientY, pointerType } = held.down;
      const slop = pointerType === 'touch' ? SLOP.touch : SLOP.other;
      if (!held.isDrag && Math.hypot(event.clientX - clientX, event.clientY - clientY) > slop) {
        held.isDrag = true;
        gestures.lift(held.down);
      }
      if (held.isDrag) gestures.move(event);
    },
    onPointerUp(event) {
      const held = own(event);
      noteRelease(event);
      if (!held) return;
      press.current = null;
      if (held.isDrag) gestures.drop();
      else gestures.turn(1, event);
    },
    onPointerCancel: abandon,
    onLostPointerCapture: abandon,
    // Chromium would take a quick drag for a fling, and swallow the next tap to stop it.
    ontouchmove: preventGhostClick,
    ontouchend: preventGhostClick,
    onClick: (event) => isOwnClick(event) && gestures.turn(1),
    onContextMenu(event) {
      // A long press asks for the menu too, and must neither open it nor turn the piece.
      event.preventDefault();
      if (!isMouse.current) return;
      if (gestures.flip) gestures.flip(event);
      else gestures.turn(1, event);
    },
    onWheel(event) {
      if (event.ctrlKey || event.deltaY === 0) return;
      event.preventDefault();
      if (event.timeStamp - lastWheel.current < WHEEL_GAP) return;
      lastWheel.current = event.timeStamp;
      gestures.turn(event.deltaY > 0 ? 1 : -1, event);
    },
  };
}
