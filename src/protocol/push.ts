// Web Push: what a browser hands the server, and what the server sends it. See docs/protocol.md.
import type { PlayerId } from '../table/action.ts';

/** A browser's `PushSubscription`, as JSON, and the language to write to it in. */
export interface NewSubscription {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
  readonly language?: string;
}

export type NotificationKind = 'turn' | 'reminder' | 'rematch' | 'invitation' | 'seated' | 'over';

export interface PushMessage {
  readonly kind: NotificationKind;
  readonly title: string;
  readonly body: string;
  readonly language: string;
  /** The table to open. */
  readonly code: string;
  /** The id of the token that subscribed. One browser may hold several. */
  readonly device: PlayerId;
  /** How many games are waiting for this player's move. */
  readonly turns: number;
}
