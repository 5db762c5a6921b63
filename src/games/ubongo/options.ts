import * as v from 'valibot';
import { between } from '../../validation/schemas.ts';
import type { Millis, Seat } from '../../table/game.ts';
import { ratingSchema } from '../../table/rating.ts';
import { SIDES, type Side } from './side.ts';
import { COLOURS, type Colour } from './pieces.ts';

export const MAX_SEATS = 4;
export const MIN_TIMER = 10;
export const MAX_TIMER = 300;
export const VARIANTS = ['none', 'discard', 'under'] as const;

export const SECONDS: Readonly<Record<Side, number>> = { easy: 30, hard: 45, expert: 75, master: 120 };
const SOLO_SECONDS = 90;

/** The options that both boxes have. */
export interface RaceOptions<S extends string> {
  readonly side: S;
  /** A side for each seat that does not play the table's. */
  readonly handicap: readonly (S | null)[];
  /** At the start, `handicap` is set from the players' ratings. */
  readonly autoHandicap?: boolean;
  /** Every bot plays at this rating, whatever its level. At the start, it becomes the people's, if they have one. */
  readonly botRating?: number;
  /** In seconds. `auto` is the box's usual length, which may depend on the sides in play. */
  readonly timer: number | 'auto' | 'none';
}

export interface UbongoOptions extends RaceOptions<Side> {
  /** Two or three players use only as many colours. */
  readonly fewerColours: boolean;
  /** Unless it is `none`, the first finisher stops the round, and this says where the other cards go. */
  readonly variant: (typeof VARIANTS)[number];
}

type Entries<Options> = { [Name in keyof Options]-?: v.GenericSchema<unknown, Options[Name]> };

/** The first of the sides is the default. */
export const raceOptionEntries = <S extends string>(sides: readonly S[]): Entries<RaceOptions<S>> => ({
  side: v.optional(v.picklist(sides), sides[0]!),
  handicap: v.optional(v.pipe(v.array(v.nullable(v.picklist(sides))), v.maxLength(MAX_SEATS)), []),
  autoHandicap: v.optional(v.boolean()),
  botRating: v.optional(ratingSchema),
  timer: v.optional(v.union([between(MIN_TIMER, MAX_TIMER), v.picklist(['auto', 'none'])]), 'auto'),
});

export const optionsSchema: v.GenericSchema<unknown, UbongoOptions> = v.strictObject({
  ...raceOptionEntries(SIDES),
  fewerColours: v.optional(v.boolean(), false),
  variant: v.optional(v.picklist(VARIANTS), 'none'),
});

export function sideOf<S extends string>(options: RaceOptions<S>, seat: Seat): S {
  return options.handicap[seat] ?? options.side;
}

export function coloursInPlay(
  { fewerColours }: Pick<UbongoOptions, 'fewerColours'>,
  seats: number,
): readonly Colour[] {
  return fewerColours && seats > 1 ? COLOURS.slice(0, seats) : COLOURS;
}

/** How long the sand runs, or null without a timer. */
export function sandTime(options: UbongoOptions, seats: number): Millis | null {
  const { timer } = options;
  if (timer !== 'auto') return timer === 'none' ? null : timer * 1000;
  if (seats === 1) return SOLO_SECONDS * 1000;
  return Math.max(...Array.from({ length: seats }, (_, seat) => SECONDS[sideOf(options, seat)])) * 1000;
}
