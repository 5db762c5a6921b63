import { describe, expect, it, vi } from 'vitest';
import { dice } from '../../games/dice/game.ts';
import { checkRecord } from '../../notation/record.ts';
import { DEFAULT_LIMITS } from '../limits/limits.ts';
import { quotasOf } from '../limits/quota.ts';
import { createTable, playNow } from './create.ts';
import { RecordReader } from './record.ts';
import { testServer } from './testing/test-server.ts';
import { eventWriteOf } from './writes.ts';

/** Ann waits at a public table of this many events, which a release with no cap has stored. */
async function longLobby(length, limits = DEFAULT_LIMITS) {
  const server = await testServer();
  const { store, services, registry, clock } = server;
  const { code } = await createTable(services, dice, { settings: { listed: true, startAt: 2 } });
  const loaded = await registry.load(code);
  await server.send(loaded, 'ann', { type: 'sit', name: 'Ann', entropy: '' });
  const { state } = loaded.table;
  await registry.unload(loaded);
  for (let n = 3; n <= length; n++) {
    const event = { n, at: clock.now(), by: 'ann', type: 'configure', options: {}, settings: state.settings };
    await store.append([
      eventWriteOf(dice, code, state, { event, state: { ...state, n, publicUpTo: n } }, null),
    ]);
  }
  const context = { ...services, limits, quotas: quotasOf(clock, limits) };
  const records = new RecordReader(context);
  const [reads, turns] = [vi.spyOn(store, 'eventsAfter'), vi.spyOn(services.pacer, 'run')];
  return {
    ...server,
    code,
    quotas: context.quotas,
    record: (address = 'here') => records.read(code, address),
    /** The number of events that each read of the log gave. */
    pages: () => reads.mock.settledResults.map(({ value }) => JSON.parse(value).length),
    turns: () => turns.mock.calls.length,
  };
}

it.each([
  [299, true],
  [300, false],
])('a stored lobby of %i events is listed and offered by Play now: %s', async (length, isOffered) => {
  const { store, services, clock, code } = await longLobby(length);
  expect((await store.listed(clock.now())).some((table) => table.code === code)).toBe(isOffered);
  expect((await playNow(services, dice)).code === code).toBe(isOffered);
});

it('does not list a table that is waiting for the players of its last game', async () => {
  const { store, services, registry, clock, send } = await testServer();
  const seats = ['ann', 'bob'].map((name) => ({ name, owner: name, level: null }));
  const loaded = await registry.load(
    (await createTable(services, dice, { seats, settings: { listed: true } })).code,
  );
  const listed = [];
  for (const { name } of seats) {
    await send(loaded, name, { type: 'sit', name, entropy: '' });
    listed.push((await store.listed(clock.now())).length);
  }
  expect(listed).toEqual([0, 1]);
});

describe('a long log', () => {
  it('is loaded 50 events at a time, and takes turns past its first thousand', async () => {
    const { registry, code, pages, turns } = await longLobby(1120);
    expect((await registry.load(code)).table.state.n).toBe(1120);
    expect([pages(), turns()]).toEqual([[...Array(22).fill(50), 20], 3]);
  });

  it.each([49, 50, 51, 1120])(
    'of %i events gives a whole record, with a turn for each page',
    async (length) => {
      const { record, pages, turns } = await longLobby(length);
      expect(checkRecord(JSON.parse(await record())).events).toHaveLength(length);
      expect([Math.max(...pages()), turns()]).toEqual([Math.min(length, 50), Math.ceil(length / 50)]);
    },
  );

  it('is paid for before it is read, so of twelve fetches at once, those past the limit read and cost nothing', async () => {
    const { record, pages, quotas } = await longLobby(1600, { ...DEFAULT_LIMITS, requestsPerMinute: 250 });
    const answers = await Promise.all(Array.from({ length: 12 }, () => record()));
    expect(answers.slice(2)).toEqual(Array(10).fill({ refused: 'too-many-requests' }));
    expect(pages()).toHaveLength((2 * 1600) / 50);
    expect([await quotas.requests.take('here', 50), await quotas.requests.take('here')]).toEqual([
      true,
      false,
    ]);
    expect(await record('elsewhere')).toBeInstanceOf(Buffer);
  });

  it('is read once for several players, and again once it has changed', async () => {
    const { record, pages, registry, code, send } = await longLobby(120);
    expect(await record('here')).toEqual(await record('elsewhere'));
    expect(pages()).toEqual([50, 50, 20]);
    await send(await registry.load(code), 'ann', { type: 'sit', name: 'Anne', entropy: '' });
    expect(checkRecord(JSON.parse(await record())).events).toHaveLength(121);
  });

  it('is paid for by its size, if it has few events', async () => {
    const { record, quotas } = await longLobby(1000, { ...DEFAULT_LIMITS, requestsPerMinute: 250 });
    const cost = Math.floor((await record()).length / 20_000);
    expect(cost).toBeGreaterThan(1);
    expect(await quotas.requests.take('here', 250 - cost)).toBe(true);
    expect(await quotas.requests.take('here')).toBe(false);
  });
});
