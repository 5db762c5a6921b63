// What the routes and the socket of a tournament take and give. docs/protocol.md describes them.
import type { Millis } from '../table/game.ts';
import type { Look } from '../table/look.ts';

/** A tournament in a list. */
export interface TournamentSummary {
  readonly code: string;
  readonly phase: 'lobby' | 'playing' | 'over';
  readonly updatedAt: Millis;
  /** Round by round. */
  readonly games: readonly string[];
  /** How many are in the standings. */
  readonly players: number;
  /** The first three of the standings, once a round is over. */
  readonly leaders: readonly { readonly name: string; readonly look?: Look; readonly rank: number }[];
}
