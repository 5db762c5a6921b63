import type { JSX } from 'preact';
import { GEMS } from '../../../../games/ubongo-big/gems.ts';
import { PieceArt } from '../../ubongo/art/piece-art.tsx';
import { DieShape } from './die-art.tsx';
import { GemShape } from './gem-art.tsx';

const GEM_SPOTS = [
  [232, 26, -12],
  [262, 20, 10],
  [284, 44, 18],
  [226, 62, 14],
  [254, 50, -6],
  [266, 76, 0],
] as const;

/** A board with one piece to go, between the die and the gems. */
export function Banner(): JSX.Element {
  return (
    <svg viewBox="0 0 300 92" aria-hidden="true">
      <g transform="translate(104 22) rotate(-4) scale(17)">
        <rect x="-.7" y="-.45" width="6.4" height="4.2" rx=".5" fill="#1c0b2e59" />
        <rect
          x="-.7"
          y="-.6"
          width="6.4"
          height="4.2"
          rx=".5"
          fill="#2c1745"
          stroke="#c98a3d"
          stroke-width=".1"
        />
        <path d="M0 0h4v1h1v2H1V2H0z" fill="#fffaf0" />
        <path d="M1 0v2M2 0v3M3 0v3M4 1v2M0 1h4M1 2h4" stroke="#dcc7a3" stroke-width=".05" />
        <PieceArt piece={36} turns={0} x={0} y={0} />
        <PieceArt piece={32} turns={0} x={1} y={1} />
      </g>
      <g transform="translate(20 20) rotate(-14) scale(14)">
        <PieceArt piece={35} turns={0} x={0} y={0} />
      </g>
      <DieShape face={5} transform="translate(54 66) rotate(16) scale(1.4)" />
      {GEMS.map((gem, i) => {
        const [x, y, angle] = GEM_SPOTS[i]!;
        return <GemShape gem={gem} transform={`translate(${x} ${y}) rotate(${angle}) scale(1.15)`} />;
      })}
    </svg>
  );
}
