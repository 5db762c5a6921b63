import { colourOf, type Face } from '../../dice/face.ts';
import type { Bonus } from '../../dice/score.ts';
import { language, say } from '../language.ts';
import { paint, showProgress } from '../terminal.ts';

// Black is the terminal's own colour, which shows on any background.
const STYLES = { R: '1;31', O: '1;38;5;208', K: '1', B: '1;38;5;33', J: '1;35' };

export const BONUS_NAMES: Readonly<Record<Bonus, string>> = say({
  en: {
    combination: 'combination of nine',
    'two-runs': 'two runs',
    'three-groups': 'three groups',
    'long-run': 'run of nine',
  },
  fr: {
    combination: 'combinaison de neuf',
    'two-runs': 'deux suites',
    'three-groups': 'trois séries',
    'long-run': 'suite de neuf',
  },
});

export const paintFace = (face: Face, text: string = face): string =>
  paint(STYLES[colourOf(face) ?? 'J'], text);

export const decimal = (value: number, digits: number): string =>
  value.toLocaleString(language, { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const percent = (share: number, digits: number): string =>
  `${decimal(100 * share, digits)}${say({ en: '%', fr: '\u00a0%' })}`;

export const bar = (share: number, width: number): string =>
  '█'.repeat(Math.floor(share * width)) + ' ▏▎▍▌▋▊▉'[Math.floor(((share * width) % 1) * 8)]!.trim();

export function showSolving(fraction: number): void {
  showProgress(
    `${say({ en: 'Solving', fr: 'Calcul' })} ${bar(fraction, 24).padEnd(24, '·')} ${percent(fraction, 0)}`,
  );
}
