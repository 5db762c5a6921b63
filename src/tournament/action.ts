import * as v from 'valibot';
import { lookSchema } from '../table/look.ts';
import { nameSchema } from '../table/name.ts';
import { HANDICAPS } from '../table/round-rules.ts';
import { countSchema, wordSchema } from '../validation/schemas.ts';
import { pauseSchema, plannedRoundSchema } from './programme.ts';

// `key` names a player and `round` a round, by the keys that the view gives them.
export const tournamentActionSchema = v.variant('type', [
  // Joining again changes one's name, or comes back after leaving.
  v.object({ type: v.literal('join'), name: nameSchema, look: v.optional(lookSchema) }),
  v.object({ type: v.literal('leave') }),

  // All the rest is the organiser's.
  v.object({ type: v.literal('rename'), key: countSchema, name: nameSchema }),
  v.object({ type: v.literal('remove'), key: countSchema }),
  v.object({ type: v.literal('readmit'), key: countSchema }),
  v.object({ type: v.literal('handicap'), key: countSchema, handicap: v.picklist(HANDICAPS) }),
  // A player who is back on a borrowed phone has joined as `newcomer`, and gets their own place again.
  v.object({ type: v.literal('hand-over'), key: countSchema, newcomer: countSchema }),
  v.object({ type: v.literal('door'), closed: v.boolean() }),
  v.object({ type: v.literal('follow'), pause: pauseSchema }),
  v.object({ type: v.literal('pause') }),
  v.object({ type: v.literal('resume') }),
  // It goes last, or at `index` as far as the rounds that have begun allow.
  v.object({ type: v.literal('add-round'), ...plannedRoundSchema.entries, index: v.optional(countSchema) }),
  v.object({ type: v.literal('drop-round'), round: countSchema }),
  v.object({ type: v.literal('start-round'), round: countSchema }),
  v.object({ type: v.literal('end-round'), round: countSchema }),
]);
export type TournamentAction = v.InferOutput<typeof tournamentActionSchema>;

export const tournamentCommandSchema = v.object({
  /** Chosen by the sender. A command sent twice is played once. */
  id: wordSchema(1, 32),
  action: tournamentActionSchema,
});
export type TournamentCommand = v.InferOutput<typeof tournamentCommandSchema>;

export type TournamentRefusal =
  | 'bad-options'
  | 'door-closed'
  /** A tournament keeps at least one round. */
  | 'last-round'
  | 'no-such-player'
  | 'no-such-round'
  | 'not-joined'
  | 'not-organiser'
  /** It is done already, or its moment has passed. */
  | 'out-of-place'
  | 'removed'
  | 'too-few-players'
  | 'too-many-changes'
  | 'too-many-rounds'
  | 'tournament-full'
  | 'tournament-over'
  | 'unknown-game';
