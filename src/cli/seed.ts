import { texts } from './language.ts';

export const SEED_FLAG = ['--seed <text>', texts.flags.seed] as const;

/** Short enough to be copied from a printed sheet. */
export const newSeed = (): string => crypto.randomUUID().slice(0, 8);
