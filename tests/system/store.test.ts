import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeEach, describe, expect, it } from 'vitest';
import { connectPostgres, openPostgres } from '../../src/server/store/postgres.ts';
import { NEWER_DATABASE } from '../../src/server/store/failures.ts';
import { migrate, SCHEMA_VERSION } from '../../src/server/store/schema.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { SqlStore, WHILE_OCCUPIED } from '../../src/server/store/store.ts';
import { hasCluster, startPostgres } from '../testing/programs.ts';
import { startBalancer } from '../testing/proxies.ts';

const folder = mkdtempSync(join(tmpdir(), 'tablee-'));
const postgres = hasCluster('the store on PostgreSQL') ? await startPostgres() : null;
afterAll(async () => {
  await postgres?.stop();
  rmSync(folder, { recursive: true });
});

const NOW = 1_800_000_000_000;
const write = (code, n, more = {}) => ({
  code,
  n,
  body: JSON.stringify({ n }),
  phase: 'playing',
  public_up_to: n,
  wake_at: null,
  updated_at: NOW,
  vacancies: 0,
  listed_until: null,
  summary: '{}',
  owners: null,
  ...more,
});
const first = (code, more = {}) => write(code, 1, { phase: 'lobby', game: 'dice', secret: 's', ...more });
const codes = (rows) => rows.map(({ code }) => code);

let files = 0;
for (const { name, isThere, place, open } of [
  { name: 'SQLite', isThere: true, place: async () => join(folder, `${files++}.db`), open: openSqlite },
  { name: 'PostgreSQL', isThere: postgres, place: () => postgres.newDatabase(), open: openPostgres },
]) {
  describe.runIf(isThere)(`the store on ${name}`, () => {
    let where, database, store;
    const events = async (code, after = 0) => JSON.parse(await store.eventsAfter(code, after));
    beforeEach(async () => {
      database = await open((where = await place()));
      store = new SqlStore(database);
      for (const code of 'AB') await store.create(first(code));
    });
    afterEach(() => store.close());

    it('never gives a code twice', async () => {
      expect(await store.create(first('A', { secret: 'other' }))).toBe(false);
      expect(await store.find('A')).toEqual({
        game: 'dice',
        secret: 's',
        phase: 'lobby',
        public_up_to: 1,
        is_sealed: 0,
      });
    });

    it('takes only the next event of a table that exists', async () => {
      expect(await store.append([write('A', 2), write('B', 3), write('C', 2)])).toEqual(['A']);
      expect(await store.append([write('A', 2, { body: '"late"' }), write('B', 2)])).toEqual(['B']);
      expect([await events('A'), await events('B', 1), await events('C')]).toEqual([
        [{ n: 1 }, { n: 2 }],
        [{ n: 2 }],
        [],
      ]);
    });

    it('lets one of many rivals have each number', async () => {
      const rivals = Array.from({ length: 8 }, (_, rival) =>
        store.append([...(rival % 2 ? 'AB' : 'BA')].map((code) => write(code, 2, { body: `${rival}` }))),
      );
      const won = await Promise.all(rivals);
      expect(won.flat().sort()).toEqual(['A', 'B']);
      expect(await events('A', 1)).toEqual([won.findIndex((stored) => stored.includes('A'))]);
    });

    it('writes nothing of a commit that fails half-way', async () => {
      await expect(store.append([write('A', 2), write('B', 2, { owners: ['p', 'p'] })])).rejects.toThrow();
      expect(await events('A', 1)).toEqual([]);
      expect(await store.append([write('A', 2)])).toEqual(['A']);
    });

    it('keeps any text, and long logs in order', async () => {
      const text = "<b>=1+1 Zoé 👩‍👩‍👧 שרה '); -- \\ \0 \ud800";
      for (let n = 2; n <= 120; n++) await store.append([write('A', n, { body: JSON.stringify([n, text]) })]);
      expect(await events('A', 1)).toEqual(Array.from({ length: 119 }, (_, i) => [i + 2, text]));
    });

    it('finds overdue tables and outdated copies', async () => {
      await store.append([write('A', 2, { wake_at: NOW }), write('B', 2, { wake_at: NOW + 9 })]);
      expect(await store.overdue(NOW + 1)).toEqual(['A']);
      const outdated = await store.outdated([
        ['A', 1],
        ['B', 2],
        ['C', 1],
      ]);
      expect(outdated.sort((a, b) => a.code.localeCompare(b.code))).toEqual([
        { code: 'A', n: 2 },
        { code: 'C', n: null },
      ]);
    });

    it('lists a player’s tables, unfinished ones first', async () => {
      await store.append([write('A', 2, { owners: ['p', 'q'] }), write('B', 2, { owners: ['p', 'q'] })]);
      await store.append([
        write('A', 3, { phase: 'over', updated_at: NOW + 1 }),
        write('B', 3, { owners: ['p'] }),
      ]);
      expect([codes(await store.tablesOf(['p', 'q'])), codes(await store.tablesOf(['q']))]).toEqual([
        ['B', 'A'],
        ['A'],
      ]);
    });

    it('pairs a crowd that asks to play at once', async () => {
      const fresh = (code) => first(code, { vacancies: 2, listed_until: NOW + 1000 });
      const held = await Promise.all([...'CDEFGH'].map((code) => store.holdSeat(fresh(code))));
      expect([...new Set(held)].map((code) => held.filter((other) => other === code).length)).toEqual([
        2, 2, 2,
      ]);
    });

    it('offers a seat again when whoever held it never came', async () => {
      await store.append([write('A', 2, { phase: 'lobby', vacancies: 1, listed_until: WHILE_OCCUPIED })]);
      const held = [];
      for (const [code, wait] of [
        ['C', 0],
        ['D', 1],
        ['E', 60_000],
      ]) {
        held.push(await store.holdSeat(first(code, { updated_at: NOW + wait })));
      }
      expect([held, codes(await store.listed(NOW))]).toEqual([['A', 'D', 'A'], ['A']]);
    });

    it('expires unstarted tables, and others only under a retention', async () => {
      await store.append([write('A', 2, { owners: ['p'] })]);
      expect([await store.expire(NOW, NOW), await store.expire(NOW + 1, null)]).toEqual([0, 1]);
      expect([await store.find('B'), await events('B'), (await events('A')).length]).toEqual([
        undefined,
        [],
        2,
      ]);
      expect([await store.expire(NOW, NOW + 1), await events('A')]).toEqual([1, []]);
      expect(await database.db.selectFrom('seats').selectAll().execute()).toEqual([]);
    });

    it('migrates once, and refuses a newer database', async () => {
      expect(await migrate(database)).toBe(0);
      await database.db
        .updateTable('schema_version')
        .set({ version: SCHEMA_VERSION + 1 })
        .execute();
      await expect(open(where)).rejects.toThrow(NEWER_DATABASE);
    });
  });
}

it.runIf(postgres)('migrates once among nodes that start together', async () => {
  const url = await postgres.newDatabase();
  const nodes = Array.from({ length: 5 }, () => connectPostgres(url));
  expect((await Promise.all(nodes.map(migrate))).sort()).toEqual([0, 0, 0, 0, SCHEMA_VERSION]);
  await Promise.all(nodes.map(({ db }) => db.destroy()));
});

it.runIf(postgres)('gives up on a connection that goes silent, and opens another', async () => {
  const url = new URL(await postgres.newDatabase());
  const network = await startBalancer([Number(url.port)]);
  url.port = new URL(network.url).port;
  const store = new SqlStore(await openPostgres(url.href));
  await store.create(first('A'));
  network.freeze();
  await expect(store.append([write('A', 2)])).rejects.toThrow();
  expect(await store.append([write('A', 2)])).toEqual(['A']);
  await store.close();
  network.stop();
});
