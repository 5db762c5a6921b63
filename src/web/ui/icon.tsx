import type { JSX } from 'preact';
import { circle } from './circle.ts';
import css from './icon.module.css';

const PATHS = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  last: 'M6 5l7 7-7 7M18 5v14',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l5 5L19 7',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  menu: 'M4 7h16M4 12h16M4 17h16',
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
  home: 'M3 12l9-8 9 8M6 10v10h12V10',
  settings: `M4 7h3m4 0h9M4 17h9m4 0h3${circle(9, 7, 2)}${circle(15, 17, 2)}`,
  person: `${circle(12, 8, 4)}M4 21c0-8 16-8 16 0`,
  people: `${circle(9, 8, 3.5)}M2 20c0-7 14-7 14 0M16 5c4 1 4 6 0 6.5M18 14.5c3 1 4 3 4 5.5`,
  bot: 'M5 9h14v11H5zM12 9V4M9 13v1.5M15 13v1.5M2 13v3M22 13v3',
  globe: `${circle(12, 12, 9)}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  book: 'M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14',
  learn: 'M2 9l10-5 10 5-10 5zM6 12v5c3 3 9 3 12 0v-5',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5',
  mountain: 'M2 20L10 6l4 7 2-3 6 10z',
  leaf: 'M5 19C3 8 12 4 20 4c0 9-4 17-15 15zM3 21l11-11',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  chart: 'M4 4v16h16M9 16v-5M14 16V7M19 16v-7',
  print: 'M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z',
  sand: 'M6 3h12M6 21h12M7 3c0 6 5 6 5 9s-5 3-5 9M17 3c0 6-5 6-5 9s5 3 5 9',
  die: 'M4 4h16v16H4zM8.5 8.5v.01M15.5 15.5v.01M12 12v.01',
  target: `${circle(12, 12, 9)}${circle(12, 12, 4)}`,
  pad: 'M5 4h14v17H5zM9 2v4M15 2v4M9 11h6M9 15h6',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8',
  turn: 'M20 12a8 8 0 1 1-3-6.2M18 2v5h-5',
  flip: 'M12 3v18M8 7l-6 5 6 5zM16 7l6 5-6 5z',
  undo: 'M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4',
  download: 'M12 3v12M7 11l5 5 5-5M4 20h16',
  open: 'M12 16V4M7 8l5-5 5 5M4 20h16',
  share: `${circle(6, 12, 2.5)}${circle(18, 5, 2.5)}${circle(18, 19, 2.5)}M8.5 10.5l7-4M8.5 13.5l7 4`,
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  history: `${circle(12, 12, 9)}M12 7v5l3 3`,
  smile: `${circle(12, 12, 9)}M9 9v1M15 9v1M8 14c2 3 6 3 8 0`,
  television: 'M3 5h18v12H3zM8 21h8',
  devices: 'M12 17H2M4 17V5h16v2M15 10h7v11h-7z',
  key: `${circle(7.5, 15.5, 4.5)}M11 12l9-9M16 7l3 3`,
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0${circle(12, 12, 2.5)}`,
  shield: 'M12 3l8 3c0 8-2 12-8 15-6-3-8-7-8-15zM9 12l2 2 4-4',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  flag: 'M6 21V4h13l-3 4.5 3 4.5H6',
  flame: 'M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-4 3-6 1 1 1 2 2 2 1-3 0-6 2-9z',
  heart: 'M12 20C0 12 4 2 12 8c8-6 12 4 0 12z',
};
export type IconName = keyof typeof PATHS;

export function Icon({ name, class: extra = '' }: { name: IconName; class?: string }): JSX.Element {
  return (
    <svg class={`${css.icon} ${extra}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
