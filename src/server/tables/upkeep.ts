// What a server does by the clock, for all its tables at once.
import type { PlayerId } from '../../table/action.ts';
import { DAY } from '../../table/days.ts';
import type { Millis } from '../../table/game.ts';
import type { Limits } from '../limits/limits.ts';
import { inSlices } from '../time/slices.ts';
import type { LoadedTable, TableRegistry } from './registry.ts';
import type { Services } from './services.ts';

/** A table with no socket and nothing to do leaves memory after this. */
const IDLE: Millis = 5000;
/** A table this late has no server running it. */
const ORPHANED: Millis = 1000;
const HOUR: Millis = 3_600_000;
/** The rest waits for the next run, so that stopping the server never waits long. */
const MAX_EXPIRY_BATCHES = 50;

/** Each method rejects if storage fails. `server.ts` says how often each runs. */
export class Upkeep {
  constructor(
    private readonly registry: TableRegistry,
    private readonly services: Services,
    private readonly limits: Limits,
  ) {}

  /** Marks players away or back, and lets idle tables leave memory. */
  async checkPresence(): Promise<void> {
    for await (const tables of inSlices(this.registry.all())) await this.#checkPresenceAt(tables);
  }

  /** Loads the tables that a restart or a dead server left with something to do. */
  async loadOrphans(): Promise<void> {
    const { store, clock, report } = this.services;
    for (const code of await store.overdue(clock.now() - ORPHANED)) {
      await this.registry.load(code).catch((error: unknown) => report(error, code));
    }
  }

  /** Loads the listed tables, so that one whose players never came back after a restart leaves the list. */
  async loadListed(): Promise<void> {
    const { store, clock } = this.services;
    for (const { code } of await store.listed(clock.now())) await this.registry.load(code);
  }

  /** Reads the events that no announcement brought, and unloads the tables that have been deleted. */
  async catchUp(onDeleted: (code: string) => void): Promise<void> {
    const outdated = [];
    for await (const tables of inSlices(this.registry.all())) {
      const copies = tables.map(({ code, table }) => [code, table.state.n] as const);
      outdated.push(...(await this.services.store.outdated(copies)));
    }
    await Promise.all(
      outdated.map(async ({ code, n }) => {
        const loaded = this.registry.peek(code);
        if (!loaded) return;
        if (n === null) await this.registry.unload(loaded).then(() => onDeleted(code));
        else if (n > loaded.table.state.n) await loaded.table.refresh();
      }),
    );
  }

  async deleteExpired(retentionDays: number | null): Promise<void> {
    const { store, clock } = this.services;
    const unstartedBefore = clock.now() - this.limits.lobbyHours * HOUR;
    const slowUnstartedBefore = clock.now() - this.limits.slowLobbyDays * DAY;
    const anyBefore = retentionDays === null ? null : clock.now() - retentionDays * DAY;
    for (let batch = 0; batch < MAX_EXPIRY_BATCHES; batch++) {
      if ((await store.expire(unstartedBefore, anyBefore, slowUnstartedBefore)) === 0) break;
    }
    await store.tournaments.expire(slowUnstartedBefore, anyBefore);
    await store.invitations.expire(clock.now());
  }

  async #checkPresenceAt(tables: readonly LoadedTable[]): Promise<void> {
    const toCheck = tables.filter(({ presence }) => presence.needsCheck);
    const elsewhere = new Map(toCheck.map(({ code }) => [code, [] as PlayerId[]]));
    for (const { code, player } of await this.services.peers.presentAt([...elsewhere.keys()])) {
      elsewhere.get(code)!.push(player);
    }
    for (const { code, presence } of toCheck) {
      presence.markAbsentPlayers(elsewhere.get(code)!, this.limits.graceSeconds * 1000);
    }
    for (const loaded of tables) {
      if (!loaded.presence.isEmpty) loaded.presence.markReturnedPlayers();
      else if (this.#isIdle(loaded, elsewhere.get(loaded.code))) void this.registry.unload(loaded);
    }
  }

  /** A table that has something due stays, unless another server has its players and so runs its timers. */
  #isIdle({ table, presence, requestedAt }: LoadedTable, elsewhere?: readonly PlayerId[]): boolean {
    const unusedFor = this.services.clock.now() - Math.max(requestedAt, presence.disconnectedAt);
    const isRunElsewhere = elsewhere !== undefined && elsewhere.length > 0;
    return unusedFor > IDLE && !presence.isSomeoneMissing && (table.wakeAt === null || isRunElsewhere);
  }
}
