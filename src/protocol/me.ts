// What the routes under /api/me take and give: see docs/protocol.md.
import type { Fact } from '../progress/fact.ts';
import type { PlayerId } from '../table/action.ts';
import type { Millis } from '../table/game.ts';
import type { CircleName } from './routes.ts';

/** The most that one sync carries, each way. Bytes are counted by `bytesOf`. A single fact always fits. */
export const SYNC_FACTS = 500;
export const SYNC_BYTES = 1_000_000;

/** For one player. */
export const MAX_DEVICES = 20;
export const MAX_PASSKEYS = 20;

export interface Device {
  /** The id that its token has in logs. */
  readonly id: PlayerId;
  readonly current: boolean;
  /** Null for a device of which the server has stored nothing. */
  readonly linkedAt: Millis | null;
  /** To the nearest day or so. */
  readonly seenAt: Millis | null;
}

export interface Passkey {
  readonly id: string;
  readonly createdAt: Millis;
}

export interface Me {
  readonly player: PlayerId;
  readonly devices: readonly Device[];
  readonly passkeys: readonly Passkey[];
  readonly circles: readonly CircleName[];
  /** When the recovery code was made. Null where there is none. */
  readonly recoveryAt: Millis | null;
  /** What the server holds of the player's facts. */
  readonly stored: { readonly facts: number; readonly bytes: number };
}

export interface LinkCode {
  readonly code: string;
  /** For how long it is good. */
  readonly seconds: number;
}

export interface RecoveryCode {
  readonly code: string;
}

export interface Joined {
  readonly player: PlayerId;
}

/** Whose a link or recovery code is. Asking does not use the code up. */
export interface CodeOwner {
  /** Their name, face and colour, as far as the server has them. */
  readonly profile: readonly Fact[];
  /** The asker is one of that player's devices already. */
  readonly isMine: boolean;
}

export interface SyncRequest {
  /** From the last answer. Null the first time. */
  readonly cursor: string | null;
  readonly facts: readonly Fact[];
}

export interface SyncAnswer {
  readonly cursor: string;
  /** What has changed since the request's cursor, oldest change first, with what the request itself changed. */
  readonly facts: readonly Fact[];
  readonly hasMore: boolean;
  /**
   * The request's cursor is not of these facts, as after a join or a restored backup. The answer starts from the
   * beginning, and the server may lack anything that the device has sent before.
   */
  readonly isRestart: boolean;
}
