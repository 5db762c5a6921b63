// What the routes and the socket of a tournament take and give. docs/protocol.md describes them.
import * as v from 'valibot';
import type { Millis } from '../table/game.ts';
import type { Look } from '../table/look.ts';
import type { Format } from '../table/round-rules.ts';
import type { TableView } from '../table/view.ts';
import type { Place } from '../tournament/place.ts';
import type { TournamentView } from '../tournament/view.ts';
import { tokenSchema } from './messages.ts';

export interface NewTournament {
  readonly rounds: readonly { readonly game: string; readonly format?: Format; readonly options?: unknown }[];
  /** The first round starts by itself once this many have joined. */
  readonly startAt?: number | null;
  /** The seconds after which each round follows the last. Without it, the organiser starts each. */
  readonly pause?: number | null;
}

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

export interface TableProgress {
  /** From 0 to 100, which it is only once the game is over. */
  readonly percent: number;
  /** Seat by seat. Absent in duplicate, where they would tell what the dice or cards allow. */
  readonly scores?: readonly number[];
  /** In a game that settles equal scores: of two such seats, the one with the higher number here is ahead. */
  readonly tieBreaks?: readonly number[];
}

/** What changes with no event in the tournament's log. */
export interface Activity {
  /** The key of the round in play. */
  readonly round: number | null;
  /** In the order of that round's tables. */
  readonly tables: readonly TableProgress[];
  /** The keys of the players who have no device connected. */
  readonly offline: readonly number[];
}

export const tournamentHandshakeSchema = v.object({ tournament: v.string(), token: tokenSchema });

export interface TournamentSynced {
  /** The server's wall clock. */
  readonly now: Millis;
  readonly place: Place;
  readonly activity: Activity;
  /** Absent where the asker already has it. */
  readonly view?: TournamentView;
  /** As at a table. `place` replaces the asker's too. */
  readonly isRestart?: true;
}

export interface FromTournament {
  /** At once. `board` is the first view of a table that has just been opened, where this server has it at hand. */
  place(place: Place, board?: TableView): void;
  /** A moment later, and in a large room not for every event. */
  tournament(view: TournamentView): void;
  activity(activity: Activity): void;
}
