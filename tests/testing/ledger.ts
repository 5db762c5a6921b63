import { isDeepStrictEqual } from 'node:util';
import { ALL_GAMES } from '../../src/games/list.ts';
import type { Action } from '../../src/table/action.ts';
import type { Connection } from '../../src/table/connection.ts';
import { canonical } from '../../src/table/record.ts';
import { isRefusal } from '../../src/table/refusal.ts';
import { replay, viewAt } from '../../src/table/replay.ts';
import { digest } from '../../src/table/secret.ts';

/** Notes what the players of one table were told, to hold it against the stored record. */
export class Ledger {
  readonly receipts: { n: number; by: string; action: Action }[] = [];
  readonly #views: { n: number; digest: string }[] = [];

  watch<C extends Connection>(connection: C): C {
    const send = connection.send.bind(connection);
    connection.send = async (action) => {
      const receipt = await send(action);
      if (!isRefusal(receipt)) this.receipts.push({ n: receipt.n, by: connection.player, action });
      return receipt;
    };
    const note = (view) => this.#views.push({ n: view.n, digest: digest(canonical(view)) });
    if (connection.view) note(connection.view);
    connection.subscribe((news) => news.type === 'view' && note(news.view));
    return connection;
  }

  /** Each breach of the server's promises, in words. */
  breaches(record: unknown): string[] {
    if (isRefusal(record)) return [`There is no record: ${JSON.stringify(record)}.`];
    const replayed = replay(record, ALL_GAMES);
    if (isRefusal(replayed)) return [`The record does not replay: ${JSON.stringify(replayed)}.`];
    const { events, states } = replayed;
    const found = new Set<string>();
    const claimed = new Set<number>();
    for (const { n, by, action } of this.receipts) {
      const event = events[n - 1];
      const isStored =
        event?.by === by &&
        Object.entries(action).every(([key, value]) => isDeepStrictEqual(event[key], value));
      if (!isStored || claimed.has(n)) found.add(`Acknowledged move ${n} is not stored.`);
      claimed.add(n);
    }
    const ids = new Set<string>();
    for (const { n, by, id } of events.filter(({ id }) => id !== undefined)) {
      if (ids.has(`${by} ${id}`)) found.add(`Move ${n} is stored twice.`);
      ids.add(`${by} ${id}`);
    }
    const stored = events.map((_, index) => digest(canonical(viewAt(replayed, index))));
    for (const { n, digest } of this.#views) {
      if (stored[n - 1] !== digest) found.add(`A player saw a view ${n} that the record does not give.`);
    }
    if (states.at(-1)!.phase !== 'over') found.add('The game did not end.');
    return [...found];
  }
}
