// What anyone may read of a table. It comes from the database, so that every server gives the same.
import { createHash } from 'node:crypto';
import { firstCheck, makeRecord, nextCheck } from '../../table/record.ts';
import { refuse, type Refusal } from '../../table/refusal.ts';
import { digest } from '../../table/secret.ts';
import type { RequestContext } from './context.ts';
import { EVENTS_PER_PAGE, LONG_LOG, readPage } from './log.ts';

const EVENTS_PER_REQUEST = 16;

const nativeDigest = (text: string): string => createHash('sha256').update(text).digest('hex');

/** The record as JSON. It is paid for first, then read and hashed a page at a time, in the address's turns. */
export async function readRecord(
  { store, pacer, quotas, limits }: Pick<RequestContext, 'store' | 'pacer' | 'quotas' | 'limits'>,
  code: string,
  address: string,
): Promise<Buffer | Refusal<'no-such-table' | 'too-many-requests'>> {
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
  const empty = JSON.stringify(makeRecord(header, [], phase === 'over' && !is_sealed ? secret : undefined));
  const parts = [Buffer.from(empty.slice(0, -']}'.length))];
  let check = firstCheck(header);
  for (let read = 0; read < length; read += EVENTS_PER_PAGE) {
    const isThere = await pacer.run(address, async () => {
      const page = (await readPage(store, code, read)).slice(0, length - read);
      const checked = page.map((event) =>
        Object.assign(event, { check: (check = nextCheck(check, event, nativeDigest)) }),
      );
      parts.push(Buffer.from((read > 0 ? ',' : '') + JSON.stringify(checked).slice(1, -1)));
      return page.length > 0;
    });
    if (!isThere) return refuse('no-such-table');
  }
  return Buffer.concat([...parts, Buffer.from(']}')]);
}
