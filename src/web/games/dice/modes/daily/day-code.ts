import { randomHex } from '../../../../../protocol/player.ts';

export const DAY_PREFIX = 'dice-';

/** The code says which day a game is. Each try has its own, since people share a device, and devices a player. */
export const newCodeOfDay = (day: string): string => `${DAY_PREFIX}${day}-${randomHex(3)}`;

/** It gives everyone the same dice. */
export const secretOfDay = (day: string): string => `daily-${day}`;

const CODE_OF_DAY = new RegExp(`^${DAY_PREFIX}(\\d{4}-\\d\\d-\\d\\d)\\b`);

export const dayOfCode = (code: string): string | undefined => CODE_OF_DAY.exec(code)?.[1];
