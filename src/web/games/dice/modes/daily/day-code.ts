import { DAY_PREFIX } from '../../../../../progress/dice.ts';
import { randomHex } from '../../../../../protocol/player.ts';

/** The code says which day a game is. Each try has its own, since people share a device, and devices a player. */
export const newCodeOfDay = (day: string): string => `${DAY_PREFIX}${day}-${randomHex(3)}`;

/** It gives everyone the same dice. */
export const secretOfDay = (day: string): string => `daily-${day}`;
