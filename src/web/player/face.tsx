import type { JSX } from 'preact';
import type { Look } from '../../table/look.ts';
import { Portrait } from './portrait.tsx';

const INK = '#35210f';
const CREAM = '#fff8ea';
const PINK = '#f4a9a0';

const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;

/** A shape, and its fill. With no fill, it is a line. A face is drawn from its left half, in a box of 48. */
type Part = readonly [path: string, fill?: string];

const HEAD = oval(24, 28, 15, 13);
const eye = (x = 18, y = 26): Part => [oval(x, y, 1.9), INK];
const nose = (y = 31, fill = INK): Part => [oval(24, y, 2.3, 1.6), fill];
const MOUTH: Part = ['M24 32v1.5q-1.5 3-4.5 1'];

const ART: Record<string, readonly Part[]> = {
  fox: [
    ['M8 27L10 7l13 11z', '#ef7d2b'],
    ['M11.5 19l.7-7 5 4.5z', INK],
    ['M24 15C12 15 9 23 5 30l19 12 19-12c-4-7-7-15-19-15z', '#ef7d2b'],
    ['M5 30q14-5 19 7v5z', CREAM],
    eye(17.5, 26),
    nose(38),
  ],
  cat: [
    ['M9 26l1-17 12 8z', '#8d929c'],
    ['M12 20l.5-6.5 5 3.5z', PINK],
    [HEAD, '#8d929c'],
    eye(),
    nose(31, PINK),
    MOUTH,
    ['M14 31l-8-1.5M14 33.5l-7.5 2'],
  ],
  bear: [
    [oval(12.5, 16, 5.5), '#9a6238'],
    [oval(12.5, 16, 2.6), '#e8c496'],
    [HEAD, '#9a6238'],
    [oval(24, 33, 7, 5.5), '#e8c496'],
    eye(17.5, 25),
    nose(),
    MOUTH,
  ],
  panda: [
    [oval(12.5, 16, 5.5), INK],
    [HEAD, CREAM],
    [oval(17.5, 26.5, 4, 4.8), INK],
    [oval(18.3, 26, 1.4), CREAM],
    nose(32),
    ['M24 33v1.5q-1.5 2.5-4 1'],
  ],
  rabbit: [
    [oval(18, 14, 4.2, 11), CREAM],
    [oval(18, 14, 1.8, 7.5), PINK],
    [oval(24, 31, 13.5, 11.5), CREAM],
    eye(18.5, 29),
    nose(33, PINK),
    ['M24 34v1.5q-1.5 2.5-4 1'],
  ],
  frog: [
    [oval(15.5, 17, 6.5), '#74bf44'],
    [oval(24, 29, 17, 12), '#74bf44'],
    [oval(15.5, 17, 4), CREAM],
    eye(16, 17),
    [oval(12.5, 29, 2.4), PINK],
    ['M16 30q3 5 8 5'],
  ],
  owl: [
    ['M10 24L9 9l14 8z', '#7b5a48'],
    [oval(24, 28, 15, 14), '#7b5a48'],
    [oval(17, 26, 6.6), CREAM],
    [oval(17.5, 26, 2.8), INK],
    ['M21 30h6l-3 7z', '#f6c431'],
  ],
  pig: [
    ['M10 24L9 11l13 6z', '#e98a8c'],
    [HEAD, '#f9b9b4'],
    [oval(24, 32, 6.5, 4.8), '#e98a8c'],
    [oval(21.7, 32, 1.1, 1.7), INK],
    eye(16.5, 25),
  ],
  mouse: [
    [oval(12, 17, 8), '#c9c4c0'],
    [oval(12, 17, 5), PINK],
    [oval(24, 30, 12.5, 11.5), '#c9c4c0'],
    eye(19.3, 28),
    nose(34, PINK),
    ['M18 34l-8-1M18 36l-7 2.5'],
  ],
  penguin: [
    [oval(24, 26, 15.5, 16), '#2c3547'],
    ['M24.5 24C19 14 11 20 12 29q2 11 12.5 11z', CREAM],
    eye(18, 26.5),
    ['M19.5 30.5q4.5-3 9 0L24 36z', '#f39a1e'],
  ],
  lion: [
    ['M24.5 5l-6 4-7 0-2 7-5 5 3 6-1 7 6 3 4 6h8z', '#a9541c'],
    [oval(24, 26.5, 12), '#f5c25b'],
    eye(19.3, 24),
    ['M21 28.5h6L24 32z', INK],
    MOUTH,
  ],
  dog: [
    [oval(24, 27, 13, 14), '#e3b378'],
    ['M17 14C5 12 3 28 8 31c5 1 7-9 9-17z', '#6d4426'],
    [oval(24, 37.5, 2.5, 3.5), '#e96c6c'],
    eye(19, 25),
    nose(),
    MOUTH,
  ],
};

/** These are won on Ubongo's path. */
const PRIZE_ART: Record<string, readonly Part[]> = {
  chick: [
    ['M24 16l-5-8 4 2 1-5z', '#f39a1e'],
    [oval(24, 27, 15, 14), '#ffe066'],
    [oval(13.5, 30, 2.4), PINK],
    eye(18, 25),
    ['M19 30l5-3 5 3-5 5z', '#f07f1e'],
  ],
  raccoon: [
    ['M9 24l1-15 12 8z', '#4a4a52'],
    ['M24 14C12 14 9 22 5 31l19 10 19-10c-4-9-7-17-19-17z', '#a9adb5'],
    ['M24 24q-12-7-16 6 8 5 16-3z', INK],
    [oval(17, 26.5, 1.7), CREAM],
    [oval(24, 35, 6, 5), CREAM],
    nose(33.5),
  ],
  crab: [
    ['M12 28C2 24 3 12 9 10l1 6 4-4q3 7-2 10z', '#ff7a59'],
    ['M19 26v-7M12 34l-5 2M14 37l-4 4'],
    [oval(24, 32, 14, 9), '#ff7a59'],
    [oval(19, 18, 3.6), CREAM],
    eye(19.3, 18),
    ['M18 31q2 4 6 4'],
  ],
  koala: [
    [oval(10.5, 19, 8), '#9aa3ad'],
    [oval(10.5, 19.5, 4.8), CREAM],
    [oval(24, 28, 14, 13), '#b8c0c8'],
    eye(16.5, 27),
    [oval(24, 30, 3.8, 5.5), INK],
  ],
  monkey: [
    [oval(9, 26, 5), '#7a4a2b'],
    [oval(9, 26, 2.6), '#f3cfa2'],
    [oval(24, 26, 14, 15), '#7a4a2b'],
    [oval(19.5, 24, 6) + oval(24, 32, 10, 7), '#f3cfa2'],
    eye(19.5, 24),
    [oval(22.7, 29.5, 0.8), INK],
    ['M18 32.5q2 3.5 6 3.5'],
  ],
  tiger: [
    [oval(12.5, 16, 5), '#f59324'],
    [oval(12.5, 16, 2.4), CREAM],
    [HEAD, '#f59324'],
    ['M24 16l-5 1.5 5 1.5zM24 20.5l-3.5 1 3.5 1zM9.5 25l5 2-5.5 2zM9.5 31l5 .5-3.5 3z', INK],
    [oval(24, 34, 7, 5.5), CREAM],
    eye(),
    nose(),
    MOUTH,
  ],
  elephant: [
    [oval(11, 23, 8.5, 11), '#8f9bb3'],
    [oval(11.5, 23, 5, 7), PINK],
    [oval(24, 23, 11.5, 12), '#b4bed2'],
    ['M19 30q-1 5-4 8 6-1 7-7z', CREAM],
    ['M20 28h8l-1 13q-3 3-6 0z', '#b4bed2'],
    eye(19, 22),
    ['M24 33h-2M24 37h-2'],
  ],
  unicorn: [
    ['M12 22l0-12 9 7z', CREAM],
    ['M14 19q-8 8-4 18l7-3z', '#c58cf0'],
    [oval(24, 27, 11.5, 13), CREAM],
    ['M24.3 13q-9 0-10 8 7 1 10-3z', '#f078b4'],
    ['M21 17l3-15 3 15z', '#f6c431'],
    [oval(24, 36, 8.5, 6), '#f9c9d4'],
    [oval(21, 36, 1), INK],
    eye(18.5, 26),
  ],
  dragon: [
    ['M13 20Q7 13 11 6q2 7 9 9z', '#f6c431'],
    ['M12 22l-8 1 4 4-3 4 8 1zM21 15l3-7 3 7z', '#f07f1e'],
    [oval(24, 26, 13.5, 12), '#5fd0a0'],
    ['M18 38l1.5 5 2-4z', CREAM],
    [oval(24, 34, 10, 6), '#b6f0cf'],
    [oval(20.5, 33, 1.2), INK],
    [oval(18, 24, 3.3), CREAM],
    eye(18.5, 24),
  ],
};
const ALL_ART = { ...ART, ...PRIZE_ART };

const NOBODY: readonly Part[] = [
  [oval(24, 19, 8), CREAM],
  ['M9 42q2-12 15-12t15 12q-15 11-30 0z', CREAM],
];

const BACKGROUNDS: Record<string, string> = {
  blue: '#58a0e8',
  green: '#2f9e72',
  red: '#d8483a',
  yellow: '#f8d558',
  purple: '#a07ad9',
  pink: '#e86aa6',
  teal: '#6fd3cf',
  navy: '#4b5fa8',
};

/** Those that everyone has from the start. */
export const FACES = Object.keys(ART);
export const COLOURS = Object.keys(BACKGROUNDS);

const named = <T,>(all: Record<string, T>, name: string): T =>
  Object.hasOwn(all, name) ? all[name]! : Object.values(all)[0]!;

export const colourOf = (look?: Look): string => (look ? named(BACKGROUNDS, look.colour) : '#ab9275');

interface Props {
  /** Without one, it is nobody's face. */
  readonly look?: Look;
  readonly class?: string;
}

export function Face({ look, class: extra }: Props): JSX.Element {
  const parts = look ? named(ALL_ART, look.face) : NOBODY;
  return (
    <Portrait ground={colourOf(look)} class={extra}>
      {parts.map(([path, fill]) =>
        [undefined, 'matrix(-1 0 0 1 48 0)'].map((mirror) => (
          <path d={path} transform={mirror} fill={fill ?? 'none'} stroke={fill ? undefined : INK} />
        )),
      )}
    </Portrait>
  );
}
