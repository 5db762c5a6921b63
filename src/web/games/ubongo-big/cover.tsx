// The box on the home page. It is in the first download, so it imports nothing of the game.
import type { JSX } from 'preact';
import { texts } from '../../language/texts.ts';

export const text = texts('app', 'ubongoBig');

const GEMS = [
  ['#e02a3f', 'translate(118 34) rotate(12)'],
  ['#2b72e8', 'translate(130 72) rotate(-10) scale(.8)'],
  ['#17a55e', 'translate(104 96) rotate(20) scale(.9)'],
  ['#f7a81b', 'translate(68 100) rotate(-14) scale(.75)'],
] as const;

export function Cover(props: { class?: string }): JSX.Element {
  return (
    <svg class={props.class} viewBox="0 0 160 120" aria-hidden="true" style={{ background: '#63339a' }}>
      <g transform="translate(24 26) rotate(-6)" stroke-linejoin="round">
        <rect x="-9" y="-9" width="78" height="66" rx="8" fill="#c98a3d" />
        <path d="M0 0h60v48H15V32H0z" fill="#fffaf0" />
        <path d="M1 1h58v14H14v16H1z" fill="#4dbb76" stroke="#1b6238" stroke-width="2" />
        <path d="M16 17h28v30H16z" fill="#cc3223" stroke="#751a10" stroke-width="2" />
      </g>
      <g transform="translate(28 96) rotate(14)">
        <rect x="-12" y="-12" width="24" height="24" rx="6" fill="#fffaf0" />
        <path d="M-6 6h0M0 0h0M6-6h0" stroke="#35210f" stroke-width="5" stroke-linecap="round" />
      </g>
      {GEMS.map(([fill, transform]) => (
        <path
          d="M-9-13H9l8 10L0 16-17-3zM-17-3h34M-6-3L0 16 6-3"
          {...{ fill, transform }}
          stroke="#fffaf0"
          stroke-linejoin="round"
        />
      ))}
    </svg>
  );
}
