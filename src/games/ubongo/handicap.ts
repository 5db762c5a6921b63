import type { Rated } from '../../table/game.ts';
import { PIECES_PER_SIDE, SIDES, type Side } from './side.ts';
import { middleDifficulty } from './deck.ts';
import { typicalSecondsFor } from './difficulty.ts';
import { withEvenSides } from './even-sides.ts';
import type { UbongoOptions } from './options.ts';

const typicalOn = (side: Side): number => typicalSecondsFor(PIECES_PER_SIDE[side], middleDifficulty(side));

export const fitOptions = (options: UbongoOptions, seats: readonly Rated[]): UbongoOptions =>
  withEvenSides(options, seats, SIDES, typicalOn);
