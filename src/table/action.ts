import * as v from 'valibot';
import { between, countSchema, wordSchema } from '../validation/schemas.ts';
import { BOT_LEVELS } from './game.ts';
import { lookSchema } from './look.ts';
import { nameSchema } from './name.ts';
import { ratingSchema } from './rating.ts';
import type { Refusal } from './refusal.ts';

/** A player's public name for programs. It gives no power: only the token that it is derived from does. */
export type PlayerId = string;

export const settingsSchema = v.object({
  /** Shown in the public list. */
  listed: v.optional(v.boolean(), false),
  /** The game begins by itself once this many are ready. */
  startAt: v.optional(v.nullable(between(1, 8)), null),
  /** Seconds after which bots make up the number to `startAt`. */
  botsAfter: v.optional(v.nullable(between(0, 600)), null),
  /** Seconds that a player may hold the game up before a bot stands in. With null, the table waits for ever. */
  clock: v.optional(v.nullable(between(10, 3600)), 60),
});
export type Settings = v.InferOutput<typeof settingsSchema>;

const kind = <const Type extends string, const Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
) => v.object({ type: v.literal(type), ...entries });

export const moveActionSchema = kind('move', { seat: between(0, 7), move: v.unknown() });

export const addBotSchema = kind('add-bot', { level: v.picklist(BOT_LEVELS) });

/** What may change the players' seats in a lobby. */
export const seatingActionSchemas = [
  kind('leave', {}),
  kind('remove', { key: countSchema }),
  kind('reorder', { key: countSchema, to: between(0, 7) }),
] as const;

/** What a player may ask of a table, and the table logs with nothing added. */
export const plainActionSchemas = [
  // Sitting again changes one's name. `guest` adds a seat played from the same device instead.
  kind('sit', {
    name: nameSchema,
    entropy: wordSchema(0, 64),
    guest: v.optional(v.boolean()),
    look: v.optional(lookSchema),
    rating: v.optional(ratingSchema),
  }),
  kind('back', {}),
  kind('resign', {}),
  kind('configure', { options: v.unknown(), settings: settingsSchema }),
  kind('readmit', { key: countSchema }),
  kind('pause', {}),
  kind('resume', {}),
] as const;

export const actionSchema = v.variant('type', [
  // They are tried in turn, and most actions are moves.
  moveActionSchema,
  ...plainActionSchemas,
  ...seatingActionSchemas,
  addBotSchema,
  kind('start', {}),
]);
export type Action = v.InferOutput<typeof actionSchema>;

export const commandSchema = v.object({
  /** Chosen by the sender. A command sent twice is played once. */
  id: wordSchema(1, 32),
  /** The number of the view that the player acted on. A turn that has moved on since refuses the move. */
  seen: v.optional(countSchema),
  action: actionSchema,
});
export type Command = v.InferOutput<typeof commandSchema>;

/** The number of the event that a command became, or why it became none. */
export type Receipt = { readonly n: number } | Refusal;

export type TableRefusal =
  | 'already-started'
  | 'bad-move'
  | 'bad-options'
  | 'cannot-pause'
  | 'game-over'
  | 'no-players'
  | 'no-such-seat'
  | 'not-host'
  | 'not-seated'
  | 'not-started'
  | 'not-your-seat'
  | 'out-of-place'
  | 'paused'
  | 'removed'
  | 'stale'
  | 'storage-failed'
  | 'table-full'
  | 'too-many-changes'
  | 'too-many-moves';
