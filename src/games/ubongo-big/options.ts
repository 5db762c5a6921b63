import * as v from 'valibot';
import type { Millis, Rated } from '../../table/game.ts';
import { typicalSecondsFor } from '../ubongo/difficulty.ts';
import { withEvenSides } from '../ubongo/even-sides.ts';
import { raceOptionEntries, type RaceOptions } from '../ubongo/options.ts';
import { LEVELS } from './lists.ts';
import { PIECES_PER_SIDE, SIDES, type Side } from './side.ts';

export const ROUNDS = 9;
export const SECONDS = 60;
const SOLO_SECONDS = 300;

export const GEM_RULES = ['rows', 'bag'] as const;
export type GemRule = (typeof GEM_RULES)[number];

export interface BigOptions extends RaceOptions<Side> {
  /** Alone, there are no gems, and boards are counted. */
  readonly gems: GemRule;
}

export const optionsSchema: v.GenericSchema<unknown, BigOptions> = v.strictObject({
  ...raceOptionEntries(SIDES),
  gems: v.optional(v.picklist(GEM_RULES), 'rows'),
});

/** How long the sand runs, or null without a timer. */
export function sandTime({ timer }: Pick<BigOptions, 'timer'>, seats: number): Millis | null {
  if (timer === 'none') return null;
  return 1000 * (timer !== 'auto' ? timer : seats === 1 ? SOLO_SECONDS : SECONDS);
}

/** A side's typical time, in seconds. */
function typicalOn(side: Side): number {
  const difficulty = LEVELS[side].reduce((a, b) => a + b) / LEVELS[side].length;
  return typicalSecondsFor(PIECES_PER_SIDE[side], difficulty);
}

export const fitOptions = (options: BigOptions, seats: readonly Rated[]): BigOptions =>
  withEvenSides(options, seats, SIDES, typicalOn);
