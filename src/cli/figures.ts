import { language, say } from './language.ts';

export const decimal = (value: number, digits: number): string =>
  value.toLocaleString(language, { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const percent = (share: number, digits: number): string =>
  `${decimal(100 * share, digits)}${say({ en: '%', fr: '\u00a0%' })}`;

export const bar = (share: number, width: number): string =>
  '█'.repeat(Math.floor(share * width)) + ' ▏▎▍▌▋▊▉'[Math.floor(((share * width) % 1) * 8)]!.trim();

export const solvingBar = (fraction: number): string =>
  `${say({ en: 'Solving', fr: 'Calcul' })} ${bar(fraction, 24).padEnd(24, '·')} ${percent(fraction, 0)}`;
