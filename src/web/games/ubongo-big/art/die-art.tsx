import type { JSX } from 'preact';
import type { Face } from '../../../../games/ubongo-big/boards.ts';
import { pipsOf } from '../../../../games/ubongo-big/drawings.ts';

/** A die round the origin of an SVG, 20 units across. */
export function DieShape({ face, transform }: { face: Face; transform?: string }): JSX.Element {
  return (
    <g transform={transform} fill="#35210f">
      <rect x="-9.5" y="-9.5" width="19" height="19" rx="4.5" fill="#fffaf0" stroke="#8f7049" />
      {pipsOf(face).map(({ x, y }) => (
        <circle cx={x} cy={y} r="1.8" />
      ))}
    </g>
  );
}

/** Without a label, it is hidden from screen readers. */
export function DieIcon({
  face,
  label,
  class: extra,
}: {
  face: Face;
  label?: string;
  class?: string;
}): JSX.Element {
  return (
    <svg
      class={extra}
      width="1.4em"
      height="1.4em"
      viewBox="-10.5 -10.5 21 21"
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      <DieShape face={face} />
    </svg>
  );
}
