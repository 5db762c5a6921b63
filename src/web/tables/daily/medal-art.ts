// A medal's shapes, in a square of 48. The page draws them as SVG, and the shared picture on a canvas.
import type { Medal } from '../../../progress/daily.ts';
import { circle } from '../../ui/circle.ts';

/** The emblems are a star, a 2 and a 3, so that colour is never the only cue. */
const METALS: Record<Medal, { rim: string; face: string; ink: string; emblem: string }> = {
  gold: {
    rim: '#b9820a',
    face: '#f9d24a',
    ink: '#7a5200',
    emblem: 'M24 20.5l2.9 6 6.6.9-4.8 4.6 1.2 6.5-5.9-3.1-5.9 3.1 1.2-6.5-4.8-4.6 6.6-.9z',
  },
  silver: {
    rim: '#7c8794',
    face: '#dfe5ec',
    ink: '#434d59',
    emblem: 'M18.5 27a5.5 5.3 0 1 1 9.3 3.9l-4 4.1h6v3H18.5v-2l7.2-7.3a2.4 2.3 0 1 0-4.1-1.7z',
  },
  bronze: {
    rim: '#8a4a1f',
    face: '#e2a06c',
    ink: '#57290b',
    emblem: 'M19 22h10v2.5l-3.3 3.5a5.2 5.2 0 1 1-7.2 5.5h3a2.4 2.4 0 1 0 2.4-3H22V28l3-3.1h-6z',
  },
};

export function medalArt(medal: Medal): [path: string, fill: string][] {
  const { rim, face, ink, emblem } = METALS[medal];
  return [
    ['M8 0h11l10 17-10 3z', '#2f7fd6'],
    ['M40 0H29L19 17l10 3z', '#d8402f'],
    [circle(24, 30, 17.5), rim],
    [circle(24, 30, 14.5), face],
    ['M12 28a12.3 12.3 0 0 1 10-10 17 17 0 0 0-10 10', '#ffffffcc'],
    [emblem, ink],
  ];
}
