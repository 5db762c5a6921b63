import { randomBytes } from 'node:crypto';

/** Short enough to be copied from a printed sheet. */
export const newSeed = (): string => randomBytes(4).toString('hex');
