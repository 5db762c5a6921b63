import type { Cell } from '../../polyomino/shape.ts';

const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The step that an arrow key asks for. The key then does nothing else. */
export function stepOf(event: KeyboardEvent): Cell | undefined {
  const step = event.altKey || event.metaKey ? undefined : ARROWS[event.key];
  if (step) event.preventDefault();
  return step;
}

/** Moves the focus among items laid in rows of `columns`, and gives the new item's index. */
export function rove(
  event: KeyboardEvent,
  items: ArrayLike<HTMLElement>,
  from: number,
  columns: number,
): number {
  const step = stepOf(event);
  const to = from + (step ? step.x + columns * step.y : 0);
  if (to === from || !items[to]) return from;
  items[to].focus();
  return to;
}

/** When what had the focus has gone, a keyboard goes on from here. */
export function catchFocus(element: HTMLElement | null | undefined): void {
  const { activeElement, body } = document;
  if (activeElement === body || activeElement?.tagName === 'H1') element?.focus({ preventScroll: true });
}
