// The outlines of the gems and of the die, which the page and the printed box both draw.
import type { Face } from './boards.ts';
import type { Gem } from './gems.ts';

/** Each colour has a cut of its own, so none is told by colour alone. A path lies round the origin, within 10 of it. */
export const CUTS: Readonly<Record<Gem, string>> = {
  ruby: 'M-5-7.5H5L9.5-2 0 9-9.5-2z',
  sapphire: 'M0-9.8L8.6 0 0 9.8-8.6 0z',
  emerald: 'M-4-9H4L7-6V6L4 9H-4L-7 6V-6z',
  amber: 'M0-9.6C3-5 7.2-1.5 7.2 2.4a7.2 7.2 0 0 1-14.4 0C-7.2-1.5-3-5 0-9.6z',
  amethyst: 'M0-8.6L9.6 8H-9.6z',
  pearl: 'M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0',
};

/** On a grid of 3 × 3, in reading order. */
const PIPS: Readonly<Record<Face, readonly number[]>> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

/** The middle of each pip, on a die that lies round the origin and is 20 units across. */
export const pipsOf = (face: Face): { x: number; y: number }[] =>
  PIPS[face].map((pip) => ({ x: 4.8 * ((pip % 3) - 1), y: 4.8 * (Math.floor(pip / 3) - 1) }));
