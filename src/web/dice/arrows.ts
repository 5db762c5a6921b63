const DIRECTIONS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function centreOf(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** A container's `onKeyDown`: an arrow moves the focus to its nearest button that way, wherever the layout puts it. */
export function followArrows(event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key];
  if (!direction || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [dx, dy] = direction;
  const [x0, y0] = centreOf(event.target as Element);
  const [nearest] = [...(event.currentTarget as Element).querySelectorAll('button')]
    .map((button) => {
      const [x, y] = centreOf(button);
      const ahead = (x - x0) * dx + (y - y0) * dy;
      return { button, ahead, distance: ahead + 3 * Math.abs((x - x0) * dy + (y - y0) * dx) };
    })
    .filter(({ ahead }) => ahead > 8)
    .sort((a, b) => a.distance - b.distance);
  nearest?.button.focus();
}
