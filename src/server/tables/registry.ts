import { gameOrModeNamed } from '../../games/list.ts';
import type { TableEvent } from '../../table/event.ts';
import type { Millis } from '../../table/game.ts';
import { digest } from '../../table/secret.ts';
import type { TableState } from '../../table/state.ts';
import { Table } from '../../table/table.ts';
import { replayLog } from './log.ts';
import { Presence } from './presence.ts';
import type { Services } from './services.ts';
import { SharedReads } from './shared-reads.ts';
import { serverVenue } from './venue.ts';

/** This server's copy of a table. */
export interface LoadedTable {
  readonly code: string;
  readonly table: Table;
  readonly presence: Presence;
  /** When `load` last gave it to someone. */
  requestedAt: Millis;
  readonly stopListening: () => void;
}

/** Called as a table enters memory: before its first timer can fire, and before any player's move. */
export type OnLoad = (table: Table, lastEventAt: Millis) => void;

/** The tables that are in this server's memory. */
export class TableRegistry {
  readonly #tables = new Map<string, LoadedTable>();
  readonly #reads = new SharedReads((code) => this.#read(code));

  constructor(
    private readonly services: Services,
    private readonly onLoad?: OnLoad,
  ) {}

  get size(): number {
    return this.#tables.size;
  }

  all(): LoadedTable[] {
    return [...this.#tables.values()];
  }

  /** Only if it is already in memory. */
  peek(code: string): LoadedTable | undefined {
    return this.#tables.get(code);
  }

  /** From memory, or else from the store. Null if there is no such table. Rejects if storage fails. */
  async load(code: string): Promise<LoadedTable | null> {
    const loaded = this.#tables.get(code) ?? (await this.#reads.read(code));
    if (loaded) loaded.requestedAt = this.services.clock.now();
    return loaded;
  }

  unload(loaded: LoadedTable): Promise<void> {
    const { code, table, stopListening } = loaded;
    // A sweep may hold a copy that has since been replaced.
    if (this.#tables.get(code) === loaded) this.#tables.delete(code);
    stopListening();
    return table.close();
  }

  /** Settles once every move that was under way is stored or refused. */
  async close(): Promise<void> {
    await this.#reads.settle();
    await Promise.all(this.all().map((loaded) => this.unload(loaded)));
  }

  async #read(code: string): Promise<LoadedTable | null> {
    const { store, peers, clock } = this.services;
    const stored = await store.find(code);
    const game = stored && gameOrModeNamed(stored.game);
    if (!stored || !game) return null;
    const events: TableEvent[] = [];
    let state: TableState | undefined;
    await replayLog(this.services, game, code, (event, after) => {
      events.push(event);
      state = after;
    });
    const header = { game: game.id, code, commitment: digest(stored.secret) };
    const table = new Table(
      game,
      header,
      stored.secret,
      events,
      serverVenue(this.services, game, code),
      state,
    );
    this.onLoad?.(table, events.at(-1)!.at);
    const presence = new Presence(table, peers, clock);
    const loaded = { code, table, presence, requestedAt: clock.now(), stopListening: this.#listenTo(table) };
    this.#tables.set(code, loaded);
    return loaded;
  }

  #listenTo(table: Table): () => void {
    const { peers, report, showReaction } = this.services;
    const { code } = table.header;
    return peers.listenTo(code, {
      onMessage: (news) => ('n' in news ? void table.receive(news).catch(report) : showReaction(code, news)),
      onListening: () => void table.refresh().catch(report),
    });
  }
}
