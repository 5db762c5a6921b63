import { randomBytes } from 'node:crypto';
import { say } from './language.ts';

export const SEED_FLAG = [
  '--seed <text>',
  say({
    en: 'any text: the same one gives the same cards (by default, a new one)',
    fr: 'un texte libre\u00a0: le même donne les mêmes cartes (par défaut, un nouveau)',
  }),
] as const;

/** Short enough to be copied from a printed sheet. */
export const newSeed = (): string => randomBytes(4).toString('hex');
