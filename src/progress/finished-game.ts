// A finished local game is two facts under its id: a line for lists, and its log. Deleting it leaves its result.
import * as v from 'valibot';
import { kindOf, momentSchema } from './kind.ts';

export const lineSchema = v.object({
  game: v.string(),
  code: v.string(),
  updatedAt: momentSchema,
  players: v.array(v.string()),
  scores: v.array(v.number()),
  winners: v.array(v.number()),
});

export const FINISHED = kindOf({ prefix: 'finished/', schema: lineSchema });

/** `{"game", "secret", "events"}` as JSON, deflated, in base 64. */
export const LOGS = kindOf({ prefix: 'log/', schema: v.string() });
