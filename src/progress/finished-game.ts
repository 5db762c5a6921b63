// A finished local game is two facts under its id: a line for lists, and its log. Deleting it leaves its result.
import * as v from 'valibot';
import { BOT_LEVELS } from '../table/game.ts';
import { lookSchema } from '../table/look.ts';
import { kindOf, momentSchema } from './kind.ts';

export const lineSchema = v.object({
  game: v.string(),
  code: v.string(),
  updatedAt: momentSchema,
  players: v.array(v.string()),
  /** Absent in the lines of earlier releases, which are listed without faces. */
  looks: v.optional(v.array(v.nullable(lookSchema))),
  levels: v.optional(v.array(v.nullable(v.picklist(BOT_LEVELS)))),
  scores: v.array(v.number()),
  winners: v.array(v.number()),
});

export const FINISHED = kindOf({ prefix: 'finished/', schema: lineSchema });

/** `{"game", "secret", "events"}` as JSON, deflated, in base 64. */
export const LOGS = kindOf({ prefix: 'log/', schema: v.string() });
