import type { JSX } from 'preact';

const pressed = new Map<number, EventTarget>();
let lastRelease = -Infinity;

export function noteRelease(event: PointerEvent): void {
  lastRelease = event.timeStamp;
}

/** A click from a keyboard or a screen reader, and not the one that follows a pointer that has already acted. */
export function isOwnClick(event: MouseEvent): boolean {
  return event.detail === 0 || event.timeStamp - lastRelease > 400;
}

/** Stops the click that would follow a touch from landing on whatever has appeared under the finger. */
export function preventGhostClick(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}

/**
 * In lower case. Preact lowers a name only if the element has that property, and a laptop's browser hides those for
 * touch, though it fires the events.
 */
export type TouchHandlers = Partial<Record<'ontouchmove' | 'ontouchend', (event: TouchEvent) => void>>;

type Handlers = Pick<JSX.DOMAttributes<HTMLElement>, 'onPointerDown' | 'onPointerUp' | 'onClick'> &
  TouchHandlers;

/**
 * Like `onClick`, which browsers do not fire while another finger is on the screen.
 * With `mayLeave`, it also counts when the pointer is let go elsewhere.
 */
export function onTap(act: (element: HTMLElement) => void, mayLeave = false): Handlers {
  return {
    onPointerDown({ button, pointerId, currentTarget }) {
      if (button !== 0) return;
      pressed.set(pointerId, currentTarget);
      currentTarget.setPointerCapture(pointerId);
    },
    onPointerUp(event) {
      const { pointerId, currentTarget, clientX, clientY } = event;
      const wasPressed = pressed.get(pointerId) === currentTarget;
      pressed.delete(pointerId);
      noteRelease(event);
      const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
      const isInside = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
      if (wasPressed && (isInside || mayLeave)) act(currentTarget);
    },
    ontouchend: preventGhostClick,
    onClick: (event) => isOwnClick(event) && act(event.currentTarget),
  };
}
