import type { JSX } from 'preact';
import { circle } from '../../../../ui/circle.ts';

const BARK = '#7a4a2b';
const WHITE = '#fffaf0';
const LEAF = '#2c8a4b';
const DARK_LEAF = '#1d6a41';
const RED = '#dd4b39';
const GOLD = '#f9cd3a';

/** Shapes and their fills. Each picture stands on 0, 0, and is about 40 high. */
const PICTURES = {
  tree: [
    ['M-2.5 0v-16h5V0z', BARK],
    [circle(-8, -19, 9) + circle(8, -19, 9) + circle(0, -28, 11), LEAF],
    [circle(-4, -30, 5), '#58b368'],
    [circle(7, -21, 2) + circle(-8, -18, 2) + circle(3, -31, 2), RED],
  ],
  pine: [
    ['M-2 0v-8h4v8z', BARK],
    ['M0-42l9 14H5l8 11H8l8 11h-32l8-11h-5l8-11h-4z', DARK_LEAF],
    ['M0-42V-6h-16l8-11h-5l8-11h-4z', LEAF],
  ],
  flower: [
    ['M-1 0v-16h2v9q3-5 8-4Q7-4 1-3v3z', DARK_LEAF],
    [
      circle(-5, -19, 4) + circle(5, -19, 4) + circle(0, -23, 4) + circle(-3, -14, 4) + circle(3, -14, 4),
      '#ff9cc6',
    ],
    [circle(0, -18, 3), GOLD],
  ],
  mushroom: [
    ['M-5 0l1-13h8L5 0z', WHITE],
    ['M-15-11q1-16 15-16t15 16z', RED],
    [circle(-7, -16, 2.5) + circle(1, -22, 2.5) + circle(8, -15, 2), WHITE],
  ],
  house: [
    ['M-13 0v-18h26V0z', WHITE],
    ['M-17-17L0-33l7 6v-5h5v10l5 5z', RED],
    ['M-8 0v-11h7V0z', BARK],
    ['M3-12h6v6H3z', '#58a0e8'],
  ],
  tower: [
    ['M-11 0v-34h22V0z', '#6f8fc9'],
    ['M-13-34L0-44l13 10z', '#3c4f86'],
    ['M-7-29h5v6h-5zM2-29h5v6H2zM-7-18h5v6h-5zM2-18h5v6H2zM-3 0v-7h6v7z', GOLD],
  ],
  windmill: [
    ['M-9 0l3-26H6L9 0z', WHITE],
    ['M-8-25l8-9 8 9zM-3 0v-8h6v8z', RED],
    ['M0-26l-16-11 5-6zM0-26l11-16 6 5zM0-26l16 11-5 6zM0-26l-11 16-6-5z', BARK],
  ],
  rock: [
    ['M-17 0l3-13 10-8 12 4L13-7l5 2V0z', '#8b8580'],
    ['M-17 0l3-13 10-8 2 11L-6 0z', '#aaa49e'],
  ],
  mountain: [
    ['M-26 0L-2-40 26 0z', '#7b88a3'],
    ['M-26 0L-2-40l-3 40z', '#9aa7c0'],
    ['M-2-40l10 14-6-2-4 5-4-5-4 1z', WHITE],
  ],
  palm: [
    ['M-4 0q4-14 2-29h4Q6-14 2 0z', BARK],
    ['M0-29q-12-8-20 5 10-5 20-5-6-13-16-10 9 3 16 10 4-14 16-11-10 4-16 11 14-6 20 7-10-6-20-7z', DARK_LEAF],
    [circle(-2, -26, 2.5) + circle(3, -26, 2.5), '#4d2c15'],
  ],
  chest: [
    ['M-13 0v-14q0-8 8-8H5q8 0 8 8V0z', BARK],
    ['M-13-14h26v3H3v5h-6v-5h-10z', GOLD],
  ],
  boat: [
    ['M-17-8h34l-7 8h-20z', RED],
    ['M1-10v-28q12 12 13 28z', WHITE],
    ['M-2-10v-22l-11 22z', GOLD],
  ],
  wave: [['M-18-12q6 5 12-3 6 8 12 0 6 8 12 3-6 10-12 3-6 7-12 0-6 7-12-3z', '#ffffffb0']],
  cactus: [
    ['M-4 0v-12q-10 0-10-9v-5q3-4 6 0v5q0 3 4 3v-14q4-6 8 0v10q4 0 4-3v-4q3-4 6 0v4q0 9-10 9V0z', LEAF],
    [circle(0, -36, 2.5), '#ff9cc6'],
  ],
  pyramid: [
    ['M-24 0L0-30 24 0z', '#bd7f33'],
    ['M-24 0L0-30 7 0z', '#fde3a7'],
  ],
  acacia: [
    ['M-2 0v-14l-9-12h4l7 9 7-9h4L2-14V0z', BARK],
    ['M-24-24q2-8 13-8 11-8 22 0 11 0 13 8z', '#5d8a34'],
  ],
  crystal: [
    ['M-5 0l-11-12 1-9 9 4zM5 0l3-16 9-3-1 9z', '#f59ad6'],
    ['M-5 0l-3-24 8-11 8 11L5 0z', '#7fe3f0'],
    ['M-5 0l-3-24 8-11V0z', '#c9f7fc'],
  ],
  star: [
    [
      'M0-30q2 10 11 12Q2-16 0-6q-2-10-11-12 9-2 11-12z' + circle(16, -30, 1.5) + circle(-15, -6, 1.2),
      '#fff3bd',
    ],
  ],
  planet: [
    [circle(0, -20, 12), '#f08f6b'],
    ['M-11-21q-16 10-9 11 20-1 40-17 3-5-12-2 9 0 6 2-12 10-29 14-3-1 4-6z', '#fde3a7'],
  ],
} as const satisfies Record<string, readonly (readonly [path: string, fill: string])[]>;

export type Scenery = keyof typeof PICTURES;

const FLOATING: readonly Scenery[] = ['wave', 'star', 'planet'];

interface Props {
  readonly name: Scenery;
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

/** For an SVG whose unit is a pixel. */
export function SceneryArt({ name, x, y, scale }: Props): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      {!FLOATING.includes(name) && <ellipse rx="15" ry="3.5" fill="#1d0f0426" />}
      {PICTURES[name].map(([d, fill]) => (
        <path d={d} fill={fill} />
      ))}
    </g>
  );
}
