// The sockets that watch a player's lists. They are served by asking the database, so they work alike on any number
// of servers, and a move does nothing for them.
import type { Socket } from 'socket.io';
import type { PlayerId } from '../../table/action.ts';
import { isRefusal } from '../../table/refusal.ts';
import type { Identity } from '../store/players/identity.ts';
import type { RequestContext } from '../tables/context.ts';
import { readMyLists } from '../tables/my-lists.ts';

/** Few enough for a move to wait little behind one query. */
const WATCHERS_PER_QUERY = 50;

interface Watcher {
  readonly socket: Socket;
  ids: readonly PlayerId[];
  /** What the lists were last read at: the ids with their marks, and each unfinished table's last event. */
  mark: string | null;
  unfinished: readonly (readonly [string, number])[];
  /** A socket is checked by one query at a time, so that an older list never follows a newer one. */
  isChecking: boolean;
}

export class ListWatchers {
  readonly #watchers = new Set<Watcher>();

  constructor(private readonly context: RequestContext) {}

  /** Sends the lists now, and whenever `check` finds them changed. The socket has nothing to say. */
  add(socket: Socket, identity: Identity): void {
    const watcher: Watcher = { socket, ids: identity.ids, mark: null, unfinished: [], isChecking: false };
    const unwatch = this.context.identities.watch(identity, (changed) => {
      if (isRefusal(changed)) socket.disconnect(true);
      else watcher.ids = changed.ids;
    });
    this.#watchers.add(watcher);
    socket.onAny(() => socket.disconnect(true));
    socket.on('disconnect', () => {
      this.#watchers.delete(watcher);
      unwatch();
    });
    this.#check([watcher]).catch(this.context.report);
  }

  /** Rejects if storage fails. */
  async check(): Promise<void> {
    const all = [...this.#watchers];
    for (let from = 0; from < all.length; from += WATCHERS_PER_QUERY) {
      await this.#check(all.slice(from, from + WATCHERS_PER_QUERY).filter(({ isChecking }) => !isChecking));
    }
  }

  async #check(watchers: readonly Watcher[]): Promise<void> {
    const { store } = this.context;
    for (const watcher of watchers) watcher.isChecking = true;
    try {
      const marks = await store.listMarks(watchers.flatMap(({ ids }) => ids));
      const moved = await store.outdated(watchers.flatMap(({ unfinished }) => unfinished));
      const latest = new Map(moved.map(({ code, n }) => [code, n ?? Infinity]));
      for (const watcher of watchers) {
        const { socket, ids } = watcher;
        const mark = ids.map((id) => `${id} ${marks[id]}`).join();
        if (mark === watcher.mark && watcher.unfinished.every(([code, n]) => (latest.get(code) ?? n) <= n))
          continue;
        const { unfinished, ...lists } = await readMyLists(store, ids);
        Object.assign(watcher, { mark, unfinished });
        socket.emit('my-tables', lists);
      }
    } finally {
      for (const watcher of watchers) watcher.isChecking = false;
    }
  }
}
