import type { JSX } from 'preact';
import { PieceArt } from './piece-art.tsx';

const LOOSE = [
  [26, 14, 16, -14],
  [11, 52, 50, -62],
  [4, 218, 50, -48],
  [20, 266, 8, 22],
] as const;

/** A card with one piece to go, among the pieces of the middle. */
export function Banner(): JSX.Element {
  return (
    <svg viewBox="0 0 300 92" aria-hidden="true">
      <g transform="translate(114 22) rotate(-4) scale(17)">
        <rect x="-.7" y="-.45" width="5.4" height="4.2" rx=".5" fill="#2a130359" />
        <rect x="-.7" y="-.6" width="5.4" height="4.2" rx=".5" fill="#e9892f" />
        <path d="M0 0h4v2H3v1H0z" fill="#fffaf0" />
        <path d="M1 0v3M2 0v3M3 0v2M0 1h4M0 2h3" stroke="#dcc7a3" stroke-width=".05" />
        <PieceArt piece={9} turns={0} x={0} y={0} />
        <PieceArt piece={1} turns={0} x={1} y={0} />
        <g transform="translate(3.5 .3) rotate(14)">
          <PieceArt piece={14} turns={0} x={0} y={0} />
        </g>
      </g>
      {LOOSE.map(([piece, x, y, angle]) => (
        <g transform={`translate(${x} ${y}) rotate(${angle}) scale(14)`}>
          <PieceArt piece={piece} turns={0} x={0} y={0} />
        </g>
      ))}
    </svg>
  );
}
