import { animate } from '../../../browser/motion.ts';
import css from './flight.module.css';

/** A keyframe that centres the flying element on a box. */
export const over = ({ x, y, width, height }: DOMRect, scale: number, angle = 0): Keyframe => ({
  transform: `translate(${x + width / 2}px, ${y + height / 2}px) translate(-50%, -50%) scale(${scale}) rotate(${angle}deg)`,
});

/** Sends a new element across the screen, between those that two selectors find, and then removes it. */
export function fly(
  element: HTMLElement,
  selectors: readonly [from: string, to: string],
  frames: (from: DOMRect, to: DOMRect) => Keyframe[],
  timing: { duration: number; delay: number },
): void {
  const [from, to] = selectors.map((selector) => document.querySelector(selector)?.getBoundingClientRect());
  if (!from || !to) return;
  document.body.appendChild(element).classList.add(css.flying!);
  const flight = animate(element, frames(from, to), { ...timing, easing: 'ease-in-out', fill: 'both' });
  if (flight) flight.onfinish = () => element.remove();
  else element.remove();
}
