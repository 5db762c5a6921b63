import type { PlayerId } from '../../../table/action.ts';

export interface CircleRow {
  id: string;
  name: string;
  /** Kept as it is, unlike a player's codes, since members are shown the link again. */
  secret: string;
}

export interface MemberRow {
  circle: string;
  /** The id of a row of `players`, so it covers all their devices. */
  player: PlayerId;
  /** Counts arrivals. The member with the lowest keeps the circle, so it always has exactly one keeper. */
  n: number;
  /** The name that they joined with, for while their profile has none. */
  name: string;
  is_muted: 0 | 1;
}

export interface CircleSchema {
  circles: CircleRow;
  circle_members: MemberRow;
}

export const CIRCLE_TABLES = [
  'create table circles (id text primary key, name text not null, secret text not null)',
  'create unique index circles_by_secret on circles (secret)',
  `create table circle_members (
    circle text not null, player text not null, n integer not null, name text not null, is_muted integer not null,
    primary key (circle, player))`,
  'create index circles_of_player on circle_members (player)',
  'alter table invitations add column circle text',
];
