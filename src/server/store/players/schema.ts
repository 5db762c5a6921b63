import type { PlayerId } from '../../../table/action.ts';
import type { Millis } from '../../../table/game.ts';

/** A passkey that has been checked gives a code too. It is a link code, but its holder may have no device left. */
export const CODE_KINDS = ['link', 'passkey', 'recovery'] as const;
export type CodeKind = (typeof CODE_KINDS)[number];

export interface PlayerRow {
  /** The id of its first device. */
  id: PlayerId;
  /** Names its facts, apart from `id` so that a join can keep the larger of two sets in place. */
  fact_set: string;
  /** The number of the last change to its facts. */
  head: number;
  facts: number;
  bytes: number;
}

export interface PlayerSchema {
  players: PlayerRow;
  /**
   * A removed device keeps its row, so that its token stays refused. It keeps its player too, whose other devices
   * hold the seats that it took, until that player is deleted.
   */
  devices: {
    id: PlayerId;
    player: PlayerId | null;
    is_removed: 0 | 1;
    linked_at: Millis | null;
    seen_at: Millis | null;
  };
  /** `n` numbers the change that wrote it. `body` is the value as canonical JSON. */
  facts: { fact_set: string; key: string; n: number; version: number; bytes: number; body: string };
  /** Each write's last number, with a random stamp. A restored database reaches the same numbers with other stamps. */
  fact_writes: { fact_set: string; n: number; stamp: string };
  /** Facts on their way into a player's own, or to be deleted where `player` is null. The size is that at the start. */
  loose_fact_sets: { fact_set: string; player: PlayerId | null; facts: number; bytes: number };
  codes: {
    hash: string;
    kind: CodeKind;
    player: PlayerId;
    /** A link code dies with the device that made it. */
    made_by: PlayerId | null;
    used_by: PlayerId | null;
    created_at: Millis;
    expires_at: Millis | null;
  };
  passkeys: { id: string; player: PlayerId; public_key: string; counter: number; created_at: Millis };
  challenges: { hash: string; expires_at: Millis };
}

export const PLAYER_TABLES = [
  `create table players (
    id text primary key, fact_set text not null, head bigint not null, facts integer not null, bytes bigint not null)`,
  `create table devices (
    id text primary key, player text, is_removed integer not null, linked_at bigint, seen_at bigint)`,
  'create index devices_of_player on devices (player)',
  `create table facts (
    fact_set text not null, key text not null, n bigint not null, version bigint not null, bytes integer not null,
    body text not null, primary key (fact_set, key))`,
  // Every row is in it. Being partial keeps PostgreSQL from looking for a key there, in a set that it takes for small.
  'create index facts_in_order on facts (fact_set, n) where bytes > 0',
  `create table fact_writes (
    fact_set text not null, n bigint not null, stamp text not null, primary key (fact_set, n))`,
  `create table loose_fact_sets (
    fact_set text primary key, player text, facts integer not null, bytes bigint not null)`,
  `create table codes (
    hash text primary key, kind text not null, player text not null, made_by text, used_by text,
    created_at bigint not null, expires_at bigint)`,
  'create index codes_of_player on codes (player)',
  'create index codes_of_device on codes (made_by) where made_by is not null',
  'create index codes_expiring on codes (expires_at) where expires_at is not null',
  `create table passkeys (
    id text primary key, player text not null, public_key text not null, counter bigint not null,
    created_at bigint not null)`,
  'create index passkeys_of_player on passkeys (player)',
  'create table challenges (hash text primary key, expires_at bigint not null)',
];
