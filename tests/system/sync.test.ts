import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { bytesOf, replaces } from '../../src/progress/fact.ts';
import { newToken } from '../../src/protocol/player.ts';
import { tidyPlayers } from '../../src/server/players/upkeep.ts';
import { allRows, onBothDatabases } from '../testing/databases.ts';
import { granted } from '../testing/players.ts';

const FULL = { refused: 'player-full' };
const fact = (name, value = 1, version = 0) => ({ key: `result/${name}`, version, value });
const many = (length, prefix = '', value = 1) =>
  Array.from({ length }, (_, index) => fact(`${prefix}${index}`, value));
const byKey = (facts) => Object.fromEntries(facts.map((one) => [one.key, one]));
const nested = (depth) => (depth === 0 ? 1 : [nested(depth - 1)]);

/** A device that keeps its cursor, and all that it is sent. */
function deviceAt(server, token = newToken()) {
  const device = {
    token,
    cursor: null,
    held: {},
    async sync(facts = [], through = server) {
      const answer = await through.syncFacts(token, { cursor: device.cursor, facts });
      if (answer.refused) return answer;
      device.cursor = answer.cursor;
      Object.assign(device.held, byKey(answer.facts));
      return answer;
    },
    async readAll() {
      while (granted(await device.sync()).hasMore);
      return device.held;
    },
    join: async (other) => server.joinPlayer(token, (await server.makeLinkCode(other.token)).code),
  };
  return device;
}

await onBothDatabases('syncing', (open) => {
  it('gives what has changed since the cursor, the oldest change first', async () => {
    const device = deviceAt((await open())[0]);
    await device.sync([fact('a'), fact('b')]);
    const { cursor } = device;
    expect(await device.sync([fact('a')])).toEqual({ cursor, facts: [], hasMore: false, isRestart: false });
    expect((await device.sync([fact('c'), fact('a', null, 1)])).facts).toEqual([
      fact('c'),
      fact('a', null, 1),
    ]);
    device.cursor = null;
    expect(await device.sync()).toMatchObject({
      facts: [fact('b'), fact('c'), fact('a', null, 1)],
      isRestart: false,
    });
  });

  it('keeps any JSON', async () => {
    const text = "Zoé 👩‍👩‍👧 '); -- \\ \0 \ud800 \u2028\n";
    const facts = [
      fact('text', { [text]: text }),
      fact('keys', JSON.parse('{"__proto__": 1, "constructor": {"prototype": 2}}')),
      fact('numbers', [1e300, 0.1, -5], Number.MAX_SAFE_INTEGER),
      ...[false, '', 'null', null, nested(16)].map((value, index) => fact(index, value)),
    ];
    const device = deviceAt((await open())[0]);
    expect(JSON.stringify((await device.sync(facts)).facts)).toBe(JSON.stringify(facts));
    expect((await device.sync(facts)).facts).toEqual([]);
  });

  it('decides between facts as a device does, in a sync and in a join', async () => {
    const [server] = await open({ newCodesPerMinute: 1000 });
    const text = fc.string({ unit: fc.constantFrom('a', 'B', 'é', '\uffff', '😀', '\0'), maxLength: 3 });
    const value = fc.oneof(text, fc.constantFrom(null, 1, 10, { b: 1, a: 2 }, { a: 2, b: 1 }, { a: 3 }));
    const facts = fc.array(fc.tuple(fc.nat(4), value, fc.nat(1)).map((parts) => fact(...parts)));
    const property = fc.asyncProperty(facts, facts, facts, async (...lists) => {
      const expected = {};
      for (const one of lists.flat()) if (replaces(one, expected[one.key])) expected[one.key] = one;
      const [a, b] = [deviceAt(server), deviceAt(server)];
      for (const [index, device] of [a, a, b].entries()) granted(await device.sync(lists[index]));
      granted(await a.join(b));
      expect([await a.readAll(), await b.readAll()]).toEqual([expected, expected]);
      const sizes = Object.values(expected).map(bytesOf);
      expect((await server.fetchMe(a.token)).stored).toEqual({
        facts: sizes.length,
        bytes: sizes.reduce((sum, size) => sum + size, 0),
      });
    });
    await fc.assert(property, { seed: 13, numRuns: 100 });
  });

  it('gives 500 facts or a megabyte at a time', async () => {
    const [server] = await open();
    const writer = deviceAt(server);
    const large = 'x'.repeat(240_000);
    for (const facts of [many(500, 'a'), many(2, 'b'), many(3, 'c', large), many(3, 'd', large)])
      await writer.sync(facts);
    const reader = deviceAt(server, writer.token);
    const pages = [await reader.sync(), await reader.sync(), await reader.sync()];
    expect(pages.map(({ facts, hasMore }) => [facts.length, hasMore])).toEqual([
      [500, true],
      [6, true],
      [2, false],
    ]);
  });

  it('skips nothing while several nodes write', async () => {
    const nodes = await open();
    const reader = deviceAt(nodes[0]);
    const batches = Array.from({ length: 60 }, (_, batch) => many(1 + (batch % 7) * 9, `${batch}-`));
    let writers = 4;
    const writing = Array.from({ length: writers }, async (_, writer) => {
      const device = deviceAt(nodes[writer % 2], reader.token);
      for (const facts of batches.filter((_, batch) => batch % 4 === writer)) await device.sync(facts);
    }).map((work) => work.finally(() => writers--));
    while (writers > 0) {
      expect(await reader.sync()).toMatchObject({ isRestart: false });
      await new Promise(setImmediate);
    }
    await Promise.all(writing);
    expect(await reader.readAll()).toEqual(byKey(batches.flat()));
  });

  it.each([0, 1, 5])('starts again for a device that joins another player with %i facts', async (count) => {
    const [server] = await open();
    const [a, b] = [deviceAt(server), deviceAt(server)];
    await a.sync(many(count, 'a'));
    await b.sync(many(3, 'b'));
    await a.join(b);
    expect(await a.sync()).toMatchObject({ isRestart: true, facts: { length: count + 3 } });
    expect(await a.sync()).toMatchObject({ isRestart: false, facts: [] });
    expect(Object.keys(await b.readAll())).toHaveLength(count + 3);
  });

  it.each([0, 1, 5])(
    'starts again after a restore and %i later writes, unless nothing is lost',
    async (writes) => {
      const [server] = await open();
      const device = deviceAt(server);
      await device.sync([fact('kept')]);
      const idle = Object.assign(deviceAt(server, device.token), { cursor: device.cursor });
      const backup = await allRows(server.database);
      await device.sync([fact('lost')]);
      for (const table of ['players', 'facts', 'fact_writes']) {
        await server.database.db.deleteFrom(table).execute();
        await server.database.db
          .insertInto(table)
          .values(backup[table].map((row) => JSON.parse(row)))
          .execute();
      }
      for (const one of many(writes)) await deviceAt(server, device.token).sync([one]);
      expect(await device.sync()).toMatchObject({ isRestart: true, facts: [fact('kept'), ...many(writes)] });
      expect(await idle.sync()).toMatchObject({ isRestart: false, facts: many(writes) });
    },
  );

  it('merges and deletes many pages of facts, and any server finishes what a crash cut short', async () => {
    const [server, next] = await open();
    const [a, b, c] = [deviceAt(server), deviceAt(server), deviceAt(server)];
    const pasts = ['a', 'b', 'c'].map((name) => [0, 1, 2].map((page) => many(500, `${name}${page}-`)));
    for (const [index, device] of [a, b, c].entries())
      for (const facts of pasts[index]) await device.sync(facts);
    const crash = () =>
      vi.spyOn(server.store.players, 'settleLoosePage').mockRejectedValueOnce(new Error('crash'));

    crash();
    await expect(a.join(b)).rejects.toThrow('crash');
    granted(await b.join(c));
    expect(await a.readAll()).toEqual(byKey(pasts.flat(2)));

    crash();
    await expect(server.deletePlayer(a.token)).rejects.toThrow('crash');
    expect(await c.sync()).toEqual({ refused: 'device-removed' });
    await Promise.all([server, next].map(tidyPlayers));
    expect(await allRows(server.database)).toMatchObject({ facts: [], fact_writes: [], loose_fact_sets: [] });
  });

  it('starts again from a cursor that is another’s, or none at all', async () => {
    const [server] = await open();
    const [a, b] = [deviceAt(server), deviceAt(server)];
    await a.sync([fact('a')]);
    await b.sync([fact('b')]);
    for (b.cursor of [a.cursor, '', '\0', b.cursor.replace('.1.', '.9.')]) {
      expect(await b.sync()).toMatchObject({ isRestart: true, facts: [fact('b')] });
    }
  });

  it('refuses the whole of a request that is malformed or too large', async () => {
    const device = deviceAt((await open())[0]);
    for (const facts of [
      many(500),
      many(5, '', 'x'.repeat(200_000)),
      [fact('long', 'é'.repeat(128_000))],
      [fact('deep', nested(17))],
      [fact('a b')],
      [fact('a', 1, -1)],
      [{ key: 'result/a', version: 0 }],
    ]) {
      expect(await device.sync([fact('good'), ...facts])).toEqual({ refused: 'bad-message' });
    }
    expect(await device.readAll()).toEqual({});
  });

  it('lets a full player read, repeat and delete, and use the room that this frees', async () => {
    const device = deviceAt((await open({ factsPerPlayer: 10, megabytesPerPlayer: 0.1 }))[0]);
    const large = 'x'.repeat(60_000);
    const held = [...many(9), fact('large', large)];
    granted(await device.sync(held));
    expect([await device.sync([fact('more')]), await device.sync([fact(0, large, 1)])]).toEqual([FULL, FULL]);
    granted(await device.sync(held));
    granted(await device.sync([fact('large', null, 1), fact('never-sent', null, 1)]));
    granted(await device.sync([fact(0, large, 1)]));
    expect(await device.sync([fact('beyond', null, 1)])).toEqual(FULL);
  });

  it('writes a large sync in short transactions, and none of it where the player would be full', async () => {
    const [server] = await open({ megabytesPerPlayer: 0.5 });
    const [device, writes] = [deviceAt(server), vi.spyOn(server.store.players, 'writeFacts')];
    const value = 'x'.repeat(30_000);
    granted(await device.sync(many(9, 'a', value)));
    expect(writes.mock.calls.map(([, facts]) => facts.length)).toEqual([2, 2, 2, 2, 1]);
    expect(await device.sync(many(9, 'b', value))).toEqual(FULL);
    expect(await device.readAll()).toEqual(byKey(many(9, 'a', value)));
  });

  it('lets a circle read only 24 KB of a member’s facts of one kind', async () => {
    const [server] = await open();
    granted(await deviceAt(server).sync(many(40, '', 'x'.repeat(3900))));
    const { fact_set } = await server.database.db.selectFrom('players').select('fact_set').executeTakeFirst();
    const [json] = await server.store.circleReader.facts([fact_set], [['result/0', 'result/a']]);
    expect(JSON.parse(json)).toHaveLength(6);
  });

  it('leaves both players as they were where a join would be too large', async () => {
    const [server] = await open({ factsPerPlayer: 10 });
    const [a, b, same] = [deviceAt(server), deviceAt(server), deviceAt(server)];
    for (const [device, prefix] of [
      [a, 'a'],
      [b, 'b'],
      [same, 'b'],
    ])
      await device.sync(many(10, prefix));
    const { code } = await server.makeLinkCode(b.token);
    const before = await allRows(server.database);
    expect(await server.joinPlayer(a.token, code)).toEqual(FULL);
    expect(await allRows(server.database)).toEqual(before);
    granted(await server.joinPlayer(same.token, code));
  });

  it('limits what an address stores in an hour, and counts no repeat', async () => {
    const [server] = await open({ storedMegabytesPerHour: 0.1 });
    const [device, large] = [deviceAt(server), 'x'.repeat(60_000)];
    for (const name of 'aaab') granted(await device.sync([fact(name, large)]));
    expect(await deviceAt(server).sync([fact('c')])).toEqual({ refused: 'too-many-facts' });
    granted(await device.sync());
    server.clock.jump(3_600_000);
    granted(await device.sync([fact('c')]));
  });
});
