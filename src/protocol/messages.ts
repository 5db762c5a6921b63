// The socket messages of docs/protocol.md.
import * as v from 'valibot';
import type { Command, PlayerId, Receipt } from '../table/action.ts';
import { countSchema, wordSchema } from '../validation/schemas.ts';
import { REACTIONS, type Reaction } from '../table/connection.ts';
import type { Millis, Seat } from '../table/game.ts';
import type { Refusal } from '../table/refusal.ts';
import type { TableView } from '../table/view.ts';
import type { MyLists } from './routes.ts';

export const tokenSchema = wordSchema(16, 128);
export const versionSchema = v.object({ protocol: countSchema });
export const handshakeSchema = v.object({ code: v.string(), token: tokenSchema });
export const watchSchema = v.object({ watch: v.literal('my-tables'), token: tokenSchema });
export const syncSchema = v.object({
  n: countSchema,
  hidden: v.optional(v.unknown()),
  /** That of the asker's view, to have it checked against the log. */
  changedAt: v.optional(countSchema),
  /** The number of the asker's place in a tournament, which may be ahead of their view. */
  placeN: v.optional(countSchema),
});
export type Known = v.InferOutput<typeof syncSchema>;
export const rematchSchema = v.object({ pass: v.string() });
export const reactionSchema = v.picklist(REACTIONS);

export interface Synced {
  /** The server's wall clock. */
  readonly now: Millis;
  /** The id that the socket acts as. Absent from the first release, where it is the token's own. */
  readonly player?: PlayerId;
  /** Absent where the asker already has it. */
  readonly view?: TableView;
  /** The log no longer leads to the asker's view, as after a restored backup. `view` replaces it, whatever its number. */
  readonly isRestart?: true;
}

export interface ToServer {
  sync(known: Known, answer: (synced: Synced | Refusal) => void): void;
  command(command: Command, answer: (receipt: Receipt) => void): void;
  rematch(asker: { pass?: string }, answer: (next: { code: string } | Refusal) => void): void;
  react(reaction: Reaction): void;
}

export interface ToClient {
  view(view: TableView): void;
  /** The socket now acts as another id of its player. */
  player(news: { player: PlayerId }): void;
  /** To a socket that watches a player, instead of all the others. */
  'my-tables'(lists: MyLists): void;
  reaction(news: { seat: Seat; reaction: Reaction }): void;
  /** Answered at once, so that the server can measure the round trip. */
  probe(answer: () => void): void;
}
