// What anyone may read of a table. It comes from the database, so that every server gives the same.
import { createHash } from 'node:crypto';
import { Cache } from '../../table/cache.ts';
import { firstCheck, makeRecord, nextCheck, type GameRecord } from '../../table/record.ts';
import { refuse, type Refusal } from '../../table/refusal.ts';
import { digest } from '../../table/secret.ts';
import type { RequestContext } from './context.ts';
import { EVENTS_PER_PAGE, LONG_LOG, readPage } from './log.ts';

const EVENTS_PER_REQUEST = 16;
const BYTES_PER_REQUEST = 20_000;
const RECORDS_KEPT = 16;
const LARGEST_KEPT = 500_000;

const nativeDigest = (text: string): string => createHash('sha256').update(text).digest('hex');

/** Gives records as JSON, and charges the address that asks. */
export class RecordReader {
  /** The last ones made, since a table's players all ask for theirs together. */
  readonly #kept = new Cache<Buffer>(RECORDS_KEPT);

  constructor(private readonly context: Pick<RequestContext, 'store' | 'pacer' | 'quotas' | 'limits'>) {}

  async read(
    code: string,
    address: string,
  ): Promise<Buffer | Refusal<'no-such-table' | 'too-many-requests'>> {
    const { store, quotas, limits } = this.context;
    const stored = await store.find(code);
    if (!stored) return refuse('no-such-table');
    const { game, secret, phase, public_up_to, is_sealed } = stored;
    // Others have yet to play the same dice or cards.
    const length = is_sealed
      ? (await readPage(store, code, 0)).findIndex(({ type }) => type === 'start') + 1
      : public_up_to;
    // However low a host sets the limit, any record can be had.
    const cost = Math.floor(Math.min(length / EVENTS_PER_REQUEST, limits.requestsPerMinute / 2));
    if (length > LONG_LOG && !(await quotas.requests.take(address, cost))) {
      await quotas.requests.giveBack(address, cost);
      return refuse('too-many-requests');
    }

    const header = { game, code, commitment: digest(secret) };
    const empty = makeRecord(header, [], phase === 'over' && !is_sealed ? secret : undefined);
    const key = JSON.stringify([empty, length]);
    const record = this.#kept.get(key) ?? (await this.#fill(empty, length, address));
    if (!record) return refuse('no-such-table');
    if (record.length <= LARGEST_KEPT) this.#kept.set(key, record);
    // A few hundred events can be bulky too, which only reading them shows.
    if (length <= LONG_LOG)
      await quotas.requests.take(address, Math.floor(record.length / BYTES_PER_REQUEST));
    return record;
  }

  /** Reads and hashes the events a page at a time, in the address's turns. Null if the table is deleted meanwhile. */
  async #fill(empty: GameRecord, length: number, address: string): Promise<Buffer | null> {
    const { store, pacer } = this.context;
    const parts = [Buffer.from(JSON.stringify(empty).slice(0, -']}'.length))];
    let check = firstCheck(empty);
    for (let read = 0; read < length; read += EVENTS_PER_PAGE) {
      const isThere = await pacer.run(address, async () => {
        const page = (await readPage(store, empty.code, read)).slice(0, length - read);
        const checked = page.map((event) =>
          Object.assign(event, { check: (check = nextCheck(check, event, nativeDigest)) }),
        );
        parts.push(Buffer.from((read > 0 ? ',' : '') + JSON.stringify(checked).slice(1, -1)));
        return page.length > 0;
      });
      if (!isThere) return null;
    }
    return Buffer.concat([...parts, Buffer.from(']}')]);
  }
}
