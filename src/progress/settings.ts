// What a player chooses, and may change.
import * as v from 'valibot';
import { diceSetSchema } from '../games/dice/face.ts';
import { lookSchema } from '../table/look.ts';
import { PROFILE_KEY } from './fact.ts';
import { kindOf } from './kind.ts';

/** The name is as it was typed, and may be empty. */
const profileSchema = v.object({ name: v.pipe(v.string(), v.maxLength(200)), ...lookSchema.entries });
export type Profile = v.InferOutput<typeof profileSchema>;

// A player has one of each of these two, so its name is empty.
export const PROFILE = kindOf({ prefix: PROFILE_KEY, schema: profileSchema });
export const OWN_DICE = kindOf({ prefix: 'setting/dice', schema: diceSetSchema });

/** By code, the online games that the player no longer wants listed. The server keeps them, for the other players. */
export const CLEARED = kindOf({ prefix: 'cleared/', schema: v.literal(true) });

/** By id, what each linked device calls itself. */
export const DEVICE_NAMES = kindOf({ prefix: 'device/', schema: v.pipe(v.string(), v.maxLength(100)) });
