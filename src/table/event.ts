import * as v from 'valibot';
import {
  addBotSchema,
  moveActionSchema,
  plainActionSchemas,
  seatingActionSchemas,
  settingsSchema,
  type PlayerId,
} from './action.ts';
import { between, countSchema, wordSchema } from '../validation/schemas.ts';
import { BOT_LEVELS, type Millis } from './game.ts';
import { lookSchema } from './look.ts';
import { nameSchema } from './name.ts';
import { ratingSchema } from './rating.ts';

const playerSchema = wordSchema(1, 64);
const lagSchema = between(0, 10_000);
const outcome = v.optional(v.unknown());

const keptSeatSchema = v.object({
  name: nameSchema,
  owner: v.nullable(playerSchema),
  level: v.nullable(v.picklist(BOT_LEVELS)),
  look: v.optional(lookSchema),
  rating: v.optional(ratingSchema),
});
export type KeptSeat = v.InferOutput<typeof keptSeatSchema>;

const [leave, remove, reorder] = seatingActionSchemas;
/** The game's options afterwards, where some of them have followed their players to other seats, or were set from their ratings. */
const options = v.optional(v.unknown());
const codeSchema = wordSchema(1, 32);

export const bodySchema = v.variant('type', [
  ...plainActionSchemas,
  v.object({ ...addBotSchema.entries, name: v.optional(nameSchema) }),
  v.object({ ...leave.entries, options }),
  v.object({ ...remove.entries, options }),
  v.object({ ...reorder.entries, options }),
  v.object({
    type: v.literal('open'),
    options: v.unknown(),
    settings: settingsSchema,
    seats: v.pipe(v.array(keptSeatSchema), v.maxLength(8)),
    tournament: v.optional(codeSchema),
  }),
  v.object({ type: v.literal('start'), maxLag: lagSchema, options }),
  v.object({ ...moveActionSchema.entries, lag: v.optional(lagSchema), outcome }),
  v.object({ type: v.literal('time'), outcome }),
  v.object({ type: v.literal('stall'), seat: between(0, 7) }),
  v.object({ type: v.literal('away'), player: playerSchema }),
  // With `reclaims`, the player takes back the seat from a stand-in, and the host's role from whoever had it meanwhile.
  v.object({ type: v.literal('here'), player: playerSchema, reclaims: v.optional(v.boolean()) }),
  // `since` is when the players were cut off, on the wall clock. Without it, that is the time of the event before.
  v.object({ type: v.literal('outage'), since: v.optional(countSchema) }),
  v.object({ type: v.literal('reconnected') }),
  v.object({ type: v.literal('carry-on') }),
  // Only a tournament ends a game where it stands, or resigns for a player whom it has lost.
  v.object({ type: v.literal('stop') }),
  v.object({ type: v.literal('dismiss'), player: playerSchema }),
  // `replaces` is an earlier rematch, which is gone.
  v.object({ type: v.literal('rematch'), code: codeSchema, replaces: v.optional(codeSchema) }),
]);
export type EventBody = v.InferOutput<typeof bodySchema>;

export const stampSchema = v.object({
  n: countSchema,
  at: countSchema,
  by: v.optional(playerSchema),
  id: v.optional(wordSchema(1, 32)),
});

export interface Stamp {
  /** Counted from 1 for each table. */
  readonly n: number;
  /** On the wall clock of whoever runs the table. */
  readonly at: Millis;
  /** Absent where the table itself, or one of its bots, acted. */
  readonly by?: PlayerId;
  readonly id?: string;
}

/** One line of a table's log. It never changes. */
export type TableEvent = Stamp & EventBody;

/** What is known of a table before its first event. */
export interface Header {
  readonly game: string;
  readonly code: string;
  /** The digest of the table's secret. */
  readonly commitment: string;
}
