import type { JSX } from 'preact';
import { Cup } from './cup.tsx';
import { Die } from './die.tsx';

const THROWN = [
  ['B5', 104, 58, -18],
  ['J', 132, 22, 14],
  ['O11', 153, 66, 9],
  ['R7', 198, 32, -5],
  ['R8', 233, 30, 2],
  ['R9', 268, 32, 5],
  ['K8', 232, 67, -4],
] as const;

/** Dice that spill from the cup, and end as a run. */
export function Banner(): JSX.Element {
  return (
    <svg viewBox="0 0 300 92" aria-hidden="true">
      <g transform="translate(48 46) rotate(100)">
        <svg x="-42" y="-42" width="84" height="84">
          <Cup />
        </svg>
      </g>
      {THROWN.map(([face, x, y, angle]) => (
        <g transform={`translate(${x} ${y}) rotate(${angle})`}>
          <Die face={face} at={{ x: -16, y: -16, width: 32, height: 32 }} />
        </g>
      ))}
    </svg>
  );
}
