import type { Action, PlayerId, Receipt } from './action.ts';
import type { Millis, Seat } from './game.ts';
import type { GameRecord } from './record.ts';
import type { Refusal } from './refusal.ts';
import type { TableView } from './view.ts';

export const REACTIONS = ['hello', 'bravo', 'wow', 'oops', 'laugh', 'good-game'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** A refusal is final: the connection has stopped trying. */
export type Status = 'connecting' | 'connected' | 'reconnecting' | Refusal;

export type News =
  | { readonly type: 'view'; readonly view: TableView }
  | { readonly type: 'status'; readonly status: Status }
  | { readonly type: 'reaction'; readonly seat: Seat; readonly reaction: Reaction };

/** What a connection allows beyond playing. A screen asks this, and never where the table runs. */
export interface Abilities {
  /** Stop the game's clock. */
  readonly pause: boolean;
  /** Bring in players on other devices. */
  readonly invite: boolean;
  readonly react: boolean;
  /** Have a bot stand in for a player who leaves, or who holds the game up. */
  readonly standIn: boolean;
  /** Check the dice against a secret that this device did not know. */
  readonly checkFairness: boolean;
}

/** One player's connection to one table, which may run on this device or on a server. */
export interface Connection {
  readonly can: Abilities;
  /** Where nobody else is waiting, jumps the clock to the next thing that a bot or a deadline does. */
  readonly hurry?: () => void;
  /** The seats whose `owner` is this are played from here. It changes, with news of the view, to follow a linked device. */
  readonly player: PlayerId;
  /** Null until the table first answers. */
  readonly view: TableView | null;
  readonly status: Status;
  /** The table's wall clock, whatever this device's says. */
  now(): Millis;
  /** Returns a function that cancels it. */
  subscribe(listener: (news: News) => void): () => void;
  /** Acts on the present view. It never rejects, and on success `view` already shows the result. */
  send(action: Action): Promise<Receipt>;
  react(reaction: Reaction): void;
  /** Opens the table that follows a finished one, with the same seats and options, or finds it open. */
  rematch(): Promise<{ readonly code: string } | Refusal>;
  /** The game so far, as a spectator may see it. Rejects if the table cannot be reached. */
  record(): Promise<GameRecord>;
  close(): void;
}
