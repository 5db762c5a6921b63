// What a player chooses, and may change.
import * as v from 'valibot';
import { diceSetSchema } from '../games/dice/face.ts';
import type { Look } from '../table/look.ts';
import type { Fact } from './fact.ts';
import { kindOf, valueOf } from './kind.ts';

/** The name is as it was typed, and may be empty. */
export type Profile = Readonly<Look & { name: string }>;

/** A fact for each member, so that a new face on one device does not undo a new name on another. */
export const PROFILE = kindOf({ prefix: 'profile/', schema: v.pipe(v.string(), v.maxLength(200)) });

/** Whatever is missing is empty. `read` gives a member's value. */
export function profileFrom(read: (member: keyof Profile) => string | undefined): Profile {
  return { name: read('name') ?? '', face: read('face') ?? '', colour: read('colour') ?? '' };
}

export const profileIn = (facts: readonly Fact[]): Profile =>
  profileFrom((member) =>
    valueOf(
      PROFILE,
      facts.find(({ key }) => key === PROFILE.prefix + member),
    ),
  );

/** A player has one set, so its name is empty. */
export const OWN_DICE = kindOf({ prefix: 'setting/dice', schema: diceSetSchema });

/** The name of the tabletop that the page is laid on. A player has one, so the fact's name is empty. */
export const TABLETOP = kindOf({ prefix: 'setting/tabletop', schema: v.pipe(v.string(), v.maxLength(24)) });

/** By code, the online games that the player no longer wants listed. The server keeps them, for the other players. */
export const CLEARED = kindOf({ prefix: 'cleared/', schema: v.literal(true) });

/** By id, what each linked device calls itself. */
export const DEVICE_NAMES = kindOf({ prefix: 'device/', schema: v.pipe(v.string(), v.maxLength(100)) });
