import type { PlayerId } from '../../../table/action.ts';
import type { Millis } from '../../../table/game.ts';

/** What the log of a tournament amounts to, kept beside it so that lists need no replay. */
export interface TournamentRow {
  code: string;
  n: number;
  phase: 'lobby' | 'playing' | 'over';
  /** From when it has something to do by itself. */
  wake_at: Millis | null;
  updated_at: Millis;
  /** The JSON of a `TournamentSummary`, without its code, phase and time. */
  summary: string;
}

export interface TournamentSchema {
  tournaments: TournamentRow;
  tournament_events: { code: string; n: number; body: string };
  /** Its organiser, and everyone in its standings. */
  tournament_people: { code: string; player: PlayerId };
}

export const TOURNAMENT_TABLES = [
  `create table tournaments (
    code text primary key, n integer not null, phase text not null,
    wake_at bigint, updated_at bigint not null, summary text not null)`,
  'create index tournaments_waking on tournaments (wake_at) where wake_at is not null',
  'create table tournament_events (code text not null, n integer not null, body text not null, primary key (code, n))',
  'create table tournament_people (code text not null, player text not null, primary key (code, player))',
  'create index tournaments_of_player on tournament_people (player)',
  'alter table tables add column is_sealed integer not null default 0',
];
