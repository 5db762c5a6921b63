// What a host may look for and delete, as the database has it.
import type { Kysely } from 'kysely';
import { PROFILE } from '../../progress/settings.ts';
import type { PlayerId } from '../../table/action.ts';
import type { Millis } from '../../table/game.ts';
import { advance } from '../../tournament/advance.ts';
import type { TournamentEvent } from '../../tournament/event.ts';
import type { TournamentState } from '../../tournament/state.ts';
import { membersOf } from '../store/circles/membership.ts';
import type { CircleRow } from '../store/circles/schema.ts';
import type { Schema } from '../store/schema.ts';
import type { Listing } from '../store/store.ts';
import { peopleAt } from '../tables/summary.ts';

export const KINDS = ['table', 'night', 'circle', 'player'] as const;
export type Kind = (typeof KINDS)[number];

export interface Person {
  readonly id: PlayerId;
  /** Empty where the server knows none. */
  readonly name: string;
}

/** `id` is what names it to a command. */
export type Entry = { readonly id: string } & (
  | { readonly kind: 'table' | 'night'; readonly updatedAt: Millis; readonly people: readonly Person[] }
  | { readonly kind: 'circle'; readonly name: string; readonly people: readonly Person[] }
  | {
      readonly kind: 'player';
      readonly name: string;
      readonly devices: number;
      readonly tables: number;
      readonly circles: number;
    }
);

type Db = Kysely<Schema>;

export const LISTING = ['code', 'n', 'summary', 'updated_at'] as const;

export function tableEntry(table: Listing): Entry {
  const people = peopleAt(table).map(({ owner, name }) => ({ id: owner, name }));
  return { kind: 'table', id: table.code, updatedAt: table.updated_at, people };
}

/** A damaged games night must still be found and deleted. */
function unlessDamaged<T>(read: () => T): T | null {
  try {
    return read();
  } catch {
    return null;
  }
}

export async function nightEvents(db: Db, code: string): Promise<TournamentEvent[]> {
  const events = db.selectFrom('tournament_events').select('body').where('code', '=', code);
  const rows = await events.orderBy('n').execute();
  return rows.flatMap(({ body }) => unlessDamaged(() => JSON.parse(body) as TournamentEvent) ?? []);
}

/** Its organiser is the first of its people. */
export async function nightEntry(db: Db, code: string): Promise<Entry | null> {
  const night = await db
    .selectFrom('tournaments')
    .select('updated_at')
    .where('code', '=', code)
    .executeTakeFirst();
  if (!night) return null;
  const events = await nightEvents(db, code);
  const state = unlessDamaged(() => events.reduce<TournamentState | null>(advance, null));
  const names = new Map(state && [[state.organiser, await profileName(db, state.organiser)]]);
  for (const { owner, name } of state?.entrants ?? []) names.set(owner, name);
  const people = Array.from(names, ([id, name]) => ({ id, name }));
  return { kind: 'night', id: code, updatedAt: night.updated_at, people };
}

/** Its keeper is the first of its people. */
export async function circleEntry(db: Db, { id, name }: Pick<CircleRow, 'id' | 'name'>): Promise<Entry> {
  const people: Person[] = [];
  for (const member of await membersOf(db, id))
    people.push({ id: member.player, name: (await profileName(db, member.player)) || member.name });
  return { kind: 'circle', id, name, people };
}

/** The player of any id in a log, with all their ids. One of whom nothing is stored is a player by itself. */
export async function playerWith(db: Db, id: PlayerId): Promise<{ player: PlayerId; ids: PlayerId[] }> {
  const device = await db.selectFrom('devices').select('player').where('id', '=', id).executeTakeFirst();
  const player = device?.player ?? id;
  const devices = await db.selectFrom('devices').select('id').where('player', '=', player).execute();
  return { player, ids: devices.length > 0 ? devices.map((one) => one.id) : [id] };
}

/** A player's facts are theirs to write, so this may be any JSON. */
export function nameInFact(body: string | undefined): string {
  const value: unknown = JSON.parse(body ?? 'null');
  return typeof value === 'string' ? value : '';
}

export const NAME_KEY = `${PROFILE.prefix}name`;

async function profileName(db: Db, player: PlayerId): Promise<string> {
  const fact = await db
    .selectFrom('players')
    .innerJoin('facts', 'facts.fact_set', 'players.fact_set')
    .select('body')
    .where('id', '=', player)
    .where('key', '=', NAME_KEY)
    .executeTakeFirst();
  return nameInFact(fact?.body);
}

/** Null where nothing is left to delete. */
export async function playerEntry(db: Db, id: PlayerId): Promise<Entry | null> {
  const { player, ids } = await playerWith(db, id);
  const devices = await db.selectFrom('devices').select('is_removed').where('id', 'in', ids).execute();
  const isStored = await db.selectFrom('players').select('id').where('id', '=', player).executeTakeFirst();
  const tables = await db
    .selectFrom('tables')
    .select(LISTING)
    .where('code', 'in', db.selectFrom('seats').select('code').where('player', 'in', ids))
    .orderBy('updated_at', 'desc')
    .execute();
  const nights = await db.selectFrom('tournament_people').select('code').where('player', 'in', ids).execute();
  if (!isStored && tables.length + nights.length === 0) return null;
  const circles = await db.selectFrom('circle_members').select('name').where('player', '=', player).execute();
  const seat = tables[0] && peopleAt(tables[0]).find(({ owner }) => ids.includes(owner));
  return {
    kind: 'player',
    id: player,
    name: (await profileName(db, player)) || (seat?.name ?? circles[0]?.name ?? ''),
    devices: isStored ? devices.filter(({ is_removed }) => !is_removed).length : 1,
    tables: tables.length,
    circles: circles.length,
  };
}
