import type { Rated } from '../../table/game.ts';
import { PIECES_PER_SIDE, SIDES, type Side } from './side.ts';
import { middleDifficulty } from './deck.ts';
import { typicalSeconds } from './difficulty.ts';
import { withEvenSides } from './even-sides.ts';
import type { UbongoOptions } from './options.ts';

const typicalOn = (side: Side): number =>
  typicalSeconds({ pieces: Array<number>(PIECES_PER_SIDE[side]), difficulty: middleDifficulty(side) });

export const fitOptions = (options: UbongoOptions, seats: readonly Rated[]): UbongoOptions =>
  withEvenSides(options, seats, SIDES, typicalOn);
