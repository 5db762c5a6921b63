import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { PlayerId } from '../../table/action.ts';
import type { Millis } from '../../table/game.ts';
import type { Database } from '../store/schema.ts';
import type { CutOffPlayer, PlayerAtTable } from '../tables/peers.ts';
import { sleep, type Clock } from '../time/clock.ts';
import { eachOf } from '../store/each-of.ts';

export const HEARTBEAT: Millis = 500;
/** A server that has sent no heartbeat for this long is taken for dead. */
const DEAD: Millis = 2500;

/** Who is connected to which server. It is kept in the database, so that it holds while Redis is down. */
export class SharedPresence {
  readonly #node = randomUUID();
  /** As JSON pairs of a code and a player. */
  readonly #present = new Set<string>();
  readonly #hidden = new Set<string>();
  #changed = new Set<string>();

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  set(code: string, player: PlayerId, isPresent: boolean): void {
    const key = JSON.stringify([code, player]);
    if (isPresent) this.#present.add(key);
    else this.#present.delete(key);
    this.#changed.add(key);
  }

  setHidden(code: string, player: PlayerId, isHidden: boolean): void {
    const key = JSON.stringify([code, player]);
    if (isHidden === this.#hidden.has(key)) return;
    if (isHidden) this.#hidden.add(key);
    else this.#hidden.delete(key);
    this.#changed.add(key);
  }

  async at(codes: readonly string[], onlyLooking = false): Promise<PlayerAtTable[]> {
    if (codes.length === 0) return [];
    const { rows } = await sql<PlayerAtTable>`
      select code, player from presence
      where code in ${eachOf(this.database, codes)} and node <> ${this.#node}
      ${sql.raw(onlyLooking ? 'and is_hidden = 0' : '')}`.execute(this.database.db);
    return rows;
  }

  /** Waits for a heartbeat, later than `time`, from each other server that has one of these players. */
  async silentSince(code: string, players: readonly PlayerId[], time: Millis): Promise<Millis | null> {
    if (players.length === 0) return null;
    const { db } = this.database;
    const hosts = db.selectFrom('presence').select('node').distinct().where('code', '=', code);
    const rows = await hosts.where('player', 'in', players).where('node', '<>', this.#node).execute();
    const nodes = rows.map(({ node }) => node);
    while (nodes.length > 0) {
      const beats = await db.selectFrom('nodes').select('seen_at').where('node', 'in', nodes).execute();
      const oldest = Math.min(...beats.map(({ seen_at }) => seen_at));
      if (beats.length < nodes.length) return this.clock.now() - DEAD;
      if (this.clock.now() - oldest > 3 * HEARTBEAT) return Math.abs(oldest);
      if (oldest >= time) break;
      await sleep(this.clock, HEARTBEAT / 5);
    }
    return null;
  }

  /** Says that this server is alive, and writes what has changed. One that was taken for dead writes everything. */
  async heartbeat(): Promise<void> {
    const [node, changed, now] = [this.#node, this.#changed, this.clock.now()];
    this.#changed = new Set();
    const list = (keys: Iterable<string>): unknown => this.database.elements(`[${[...keys].join()}]`);
    try {
      await this.database.db.transaction().execute(async (db) => {
        const update = db.updateTable('nodes').set({ seen_at: now }).where('node', '=', node);
        const isKnown = (await update.returning('node').execute()).length > 0;
        if (!isKnown) await db.insertInto('nodes').values({ node, seen_at: now }).execute();
        else if (changed.size === 0) return;
        const here = isKnown ? [...changed].filter((key) => this.#present.has(key)) : this.#present;
        await sql`
          delete from presence where node = ${node}
          and (code, player) in (select value ->> 0, value ->> 1 from ${list(changed)} as item)`.execute(db);
        await sql`
          insert into presence (code, player, node, is_hidden)
          select value -> 0 ->> 0, value -> 0 ->> 1, ${node}, cast(value ->> 1 as integer)
          from ${list([...here].map((key) => `[${key},${Number(this.#hidden.has(key))}]`))} as item`.execute(
          db,
        );
      });
    } catch (error) {
      for (const key of changed) this.#changed.add(key);
      throw error;
    }
  }

  /** Gives the players who were connected to them. Of several servers that ask at once, only one gets each. */
  async removeDeadServers(): Promise<CutOffPlayer[]> {
    const { db } = this.database;
    const isDead = sql<boolean>`seen_at < ${this.clock.now() - DEAD}`;
    if (!(await db.selectFrom('nodes').select('node').where(isDead).executeTakeFirst())) return [];
    return db.transaction().execute(async (db) => {
      const dead = await db.deleteFrom('nodes').where(isDead).returningAll().execute();
      if (dead.length === 0) return [];
      const seenAt = new Map(dead.map(({ node, seen_at }) => [node, Math.abs(seen_at)]));
      const cutOff = await db
        .deleteFrom('presence')
        .where('node', 'in', [...seenAt.keys()])
        .returningAll()
        .execute();
      return cutOff.map(({ code, player, node }) => ({ code, player, since: seenAt.get(node)! }));
    });
  }

  /** Lets the others take this server for dead at once. A negative time is long past, and still tells when it left. */
  async leave(): Promise<void> {
    await this.database.db
      .updateTable('nodes')
      .set({ seen_at: -this.clock.now() })
      .where('node', '=', this.#node)
      .execute();
  }
}
