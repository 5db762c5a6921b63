import type { JSX } from 'preact';
import type { BotLevel } from '../../table/game.ts';
import { circle } from '../ui/circle.ts';
import { Portrait } from './portrait.tsx';

const INK = '#232838';
const LIGHT = '#fff8ea';
const GOLD = '#f6c431';

/** A shape and its fill, or a line and its colour. They are drawn in a box of 48. */
type Part = readonly [path: string, colour: string, isLine?: true];

/** By the name that a table gives the bot: its ground, and its picture. */
const CHARACTERS = {
  Pixel: [
    '#1f6f78',
    ['M22 6h4v7h-4zM7 21h4v8H7zM37 21h4v8h-4z', GOLD],
    ['M14 12h20v3h4v20h-4v3H14v-3h-4V15h4z', '#bff0dc'],
    ['M16 20h5v5h-5zM27 20h5v5h-5zM17 28h3v3h8v-3h3v3h-3v3h-8v-3h-3z', INK],
  ],
  Turbo: [
    '#f2b632',
    ['M3 17l10 3v11L6 27zM45 17l-10 3v11l7-4z', LIGHT],
    [circle(24, 24, 14), '#d8402f'],
    ['M21.5 10.3h5V19h-5z', LIGHT],
    ['M12 20h24q1 8-7 8l-5-2-5 2q-8 0-7-8z', INK],
    ['M16 23l4 1M32 23l-4 1M20 32q5 3 9-1', LIGHT, true],
  ],
  Zigzag: [
    '#6b46b8',
    ['M27 2l-8 8h5l-2 6 9-9h-5z', GOLD],
    ['M13 16l24-2q3 0 3 3l-2 18q0 3-3 3l-22-1q-3 0-3-3V19q0-3 3-3z', '#d9f07a'],
    [circle(18, 23, 4.5) + circle(31, 22, 3), LIGHT],
    [circle(19, 23, 2) + circle(30.5, 22, 1.5), INK],
    ['M16 32l3-2 3 3 3-3 3 3 4-3', INK, true],
  ],
  Radar: [
    '#27508f',
    ['M24 15V9M18 7q6-6 12 0', LIGHT, true],
    ['M9 36V29a15 15 0 0 1 30 0v7q0 2-2 2H11q-2 0-2-2z', '#cfe2f7'],
    [circle(24, 26, 8), INK],
    [circle(24, 26, 4.5), '#5fe08c'],
    [circle(25.5, 24.5, 1.4), LIGHT],
  ],
  Quartz: [
    '#8d2f66',
    ['M17 8h14l9 13-8 17H16L8 21z', '#fbd3e6'],
    ['M17 8l7 10 7-10zM8 21l9-3 0-10zM40 21l-9-3V8z', '#f08fbd'],
    ['M14 24q3.5 3.5 7 0M27 24q3.5 3.5 7 0M21 32q3 2 6 0', INK, true],
  ],
  Domino: [
    '#2f8a57',
    ['M17 4h14v9h4v3H13v-3h4z', INK],
    ['M11 16h26q3 0 3 3v16q0 3-3 3H11q-3 0-3-3V19q0-3 3-3z', LIGHT],
    ['M24 16h13q3 0 3 3v16q0 3-3 3H24z' + circle(16.5, 24, 2.8), INK],
    [circle(31.5, 24, 2.8), LIGHT],
    ['M18 31q3 3 6 3', INK, true],
    ['M24 34q3 0 6-3', LIGHT, true],
  ],
  Gadget: [
    '#c75a1a',
    ['M24 14V8', INK, true],
    ['M24 8q-7-5-11 0 4 3 11 0 7-5 11 0-4 3-11 0z', LIGHT],
    ['M17 13h14q7 0 7 7v11q0 7-7 7H17q-7 0-7-7V20q0-7 7-7z', '#f7d9a0'],
    [circle(17.5, 23, 6) + circle(30.5, 23, 6), INK],
    [circle(17.5, 23, 4) + circle(30.5, 23, 4) + 'M19 31h10v4H19z', LIGHT],
    [circle(18.5, 23, 1.7) + circle(29.5, 23, 1.7), INK],
  ],
  Laser: [
    '#232838',
    ['M10 6l8 8-7 6zM38 6l-8 8 7 6z', '#7f8794'],
    ['M15 12h18l5 7v10l-8 9H18l-8-9V19z', '#c8ced8'],
    ['M12 20h24l-2 7H14z', INK],
    ['M16 23.5h16', '#ff5546', true],
    ['M20 31v3M24 31v3M28 31v3', INK, true],
  ],
} as const satisfies Record<string, readonly [ground: string, ...Part[]]>;

export type Character = keyof typeof CHARACTERS;

/** A bot with a name that this page does not know looks like the first. */
export const characterOf = (name = ''): Character =>
  Object.hasOwn(CHARACTERS, name) ? (name as Character) : 'Pixel';

export const botColour = (name: string): string => CHARACTERS[characterOf(name)][0];

interface Props {
  readonly name?: string;
  /** Shown as one, two or three lights. */
  readonly level?: BotLevel | null;
  readonly class?: string;
}

export function BotFace({ name, level, class: extra }: Props): JSX.Element {
  const [ground, ...parts]: readonly [string, ...Part[]] = CHARACTERS[characterOf(name)];
  return (
    <Portrait ground={ground} class={extra}>
      {parts.map(([d, colour, isLine]) =>
        isLine ? <path d={d} fill="none" stroke={colour} stroke-width="2" /> : <path d={d} fill={colour} />,
      )}
      {Array.from({ length: level ?? 0 }, (_, i) => (
        <circle cx={24 + 7 * i - 3.5 * (level! - 1)} cy="42.5" r="2.6" fill={GOLD} stroke={INK} />
      ))}
    </Portrait>
  );
}
