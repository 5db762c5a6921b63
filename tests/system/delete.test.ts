// `tablee find` and `tablee delete`, beside a server that is running.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { fetchCircle, listCircles } from '../../src/client/circles.ts';
import { createTournament, fetchRecord, fetchTournament, myTables } from '../../src/client/http.ts';
import * as me from '../../src/client/me.ts';
import { connectTournament } from '../../src/client/tournament.ts';
import { newToken, playerOf } from '../../src/protocol/player.ts';
import { connectPostgres } from '../../src/server/store/postgres.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { newCircle, profileFacts } from '../testing/circles.ts';
import { allRows } from '../testing/databases.ts';
import { closeAll, granted, newTable, ROLL, sit, soloDice } from '../testing/players.ts';
import { runNode } from '../testing/process.ts';
import { findProgram, hasCluster, startPostgres } from '../testing/programs.ts';
import { startServer } from '../testing/server.ts';
import { BIN } from '../testing/tablee.ts';

const postgres = hasCluster('deleting on PostgreSQL') ? await startPostgres() : null;
afterAll(() => postgres?.stop());
afterEach(closeAll);

/** Well within the 30 s after which a lone server would look by itself. */
const PROMPTLY = { timeout: 10_000 };

describe.each(['SQLite', ...(postgres ? ['PostgreSQL'] : [])])('on %s', (kind) => {
  let server, url, where;
  beforeAll(async () => {
    const args = kind === 'SQLite' ? [] : ['--database', await postgres.newDatabase()];
    ({ url } = server = await startServer({ args }));
    where = kind === 'SQLite' ? ['--data', server.data] : args;
  });
  afterAll(() => server.stop());

  const run = (...args) => runNode([BIN, ...args, ...where]);
  const json = async (...args) => JSON.parse((await run(...args, '--json')).stdout);
  const open = async () =>
    kind === 'SQLite' ? openSqlite(join(server.data, 'tablee.db')) : connectPostgres(where[1]);

  /** The database's tables that hold this text. Who is connected is forgotten a moment later. */
  async function holders(text) {
    const database = await open();
    const rows = await allRows(database).finally(() => database.db.destroy());
    return Object.keys(rows).filter((name) => name !== 'presence' && rows[name].join().includes(text));
  }

  it('deletes a table in play by its link, tells its players, and leaves the others', async () => {
    const [player, other] = [await soloDice(url), await soloDice(url)];
    const { code } = player;
    expect(await json('delete', 'table', `${url}t/${code}`)).toMatchObject({
      id: code,
      people: [{ id: playerOf(player.token), name: 'Zoé' }],
      isDeleted: true,
    });
    expect(await player.send(ROLL)).toHaveProperty('refused');
    await expect.poll(() => player.status, PROMPTLY).toEqual({ refused: 'no-such-table' });
    expect([await myTables(url, player.token), await holders(code)]).toEqual([[], []]);
    granted(await other.send(ROLL));
  });

  it('deletes a games night with the tables of its round', async () => {
    const { code } = granted(
      await createTournament(url, newToken(), { rounds: [{ game: 'dice' }], startAt: 2 }),
    );
    const phones = ['Ann', 'Bob'].map(() => connectTournament({ server: url, code, token: newToken() }));
    for (const [i, phone] of phones.entries())
      granted(await phone.send({ type: 'join', name: `Guest ${i}` }));
    const tables = async () => (await fetchTournament(url, code)).rounds[0].tables;
    await expect.poll(tables).toHaveLength(1);
    const [table] = await tables();
    expect((await run('delete', 'night', code.toLowerCase())).stdout).toMatch(
      /Guest 0\n.*Guest 1\n[^]*Deleted\.\n$/,
    );
    await expect.poll(() => phones[0].status, PROMPTLY).toEqual({ refused: 'no-such-tournament' });
    for (const phone of phones) phone.close();
    expect([await holders(code), await holders(table)]).toEqual([[], []]);
  });

  it('deletes a games night whose log is damaged', async () => {
    const { code } = granted(await createTournament(url, newToken(), { rounds: [{ game: 'dice' }] }));
    const { db } = await open();
    await db.updateTable('tournament_events').set({ body: '{"n":1,' }).where('code', '=', code).execute();
    await db.destroy();
    expect(await json('delete', 'night', code)).toMatchObject({ id: code, people: [], isDeleted: true });
    expect(await holders(code)).toEqual([]);
  });

  it('finds a circle by its name, and deletes it by its link', async () => {
    const [ann, bob] = [newToken(), newToken()];
    const { id, secret } = await newCircle(url, ann, [[bob, 'Bob']], 'Les Écureuils');
    const kept = await newCircle(url, ann);
    expect((await json('find', 'les', 'ecureuil')).found).toMatchObject([
      { kind: 'circle', id, people: [{ name: 'Ann' }, { id: playerOf(bob), name: 'Bob' }] },
    ]);
    expect(await json('delete', 'circle', `${url}#/circles/join/${secret}`)).toMatchObject({ id });
    expect([await listCircles(url, bob), await holders(id)]).toEqual([[], []]);
    granted(await fetchCircle(url, ann, kept.id));
  });

  it('deletes a player on all their devices, from the id of one seat', async () => {
    const [first, second] = [newToken(), newToken()];
    const facts = profileFacts({ name: 'Mallory', face: 'only-in-the-facts' });
    granted(await me.syncFacts(url, first, { cursor: null, facts }));
    granted(await me.joinPlayer(url, second, granted(await me.makeLinkCode(url, first)).code));
    const code = await newTable(url, 'dice');
    const [host, guest] = [await sit(url, code, 'Ann'), await sit(url, code, 'Troll', second)];
    const [, seat] = /^ {2}player (\w+) {2}Troll$/m.exec((await run('find', code)).stdout);
    expect((await run('delete', 'player', seat)).stdout).toContain('Mallory: 2 devices, 1 table, 0 circles');
    await expect.poll(() => guest.status, PROMPTLY).toEqual({ refused: 'device-removed' });
    expect(await me.syncFacts(url, first, { cursor: null, facts })).toEqual({ refused: 'device-removed' });
    expect([host.status, await holders('only-in-the-facts')]).toEqual(['connected', []]);
  });

  if (kind !== 'SQLite') return;

  describe('carefully', () => {
    it.each([
      ['delete table BCDFGH', /“BCDFGH” is not the code or link of a table in .*tablee\.db\. .*tablee find/],
      ['delete player Zoé', /“Zoé” is not the id of a player/],
      ['delete game BCDFGH', /delete takes table, night, circle or player, not “game”/],
    ])('says why “%s” cannot be done', async (line, why) => {
      expect(await run(...line.split(' '))).toEqual({
        status: 2,
        stdout: '',
        stderr: expect.stringMatching(why),
      });
    });

    it('finds a name however it is typed, and a line of its own answer', async () => {
      const code = await newTable(url, 'dice');
      await sit(url, code, 'Lætitia-Maß');
      const answers = await Promise.all([json('find', 'laetitia', 'mass'), json('find', 'table', code)]);
      expect(answers.map(({ found }) => found.map(({ id }) => id))).toEqual([[code], [code]]);
    });

    it('takes a code with a space in it, and names the right command for a code of another kind', async () => {
      const code = await newTable(url, 'dice');
      expect((await run('delete', 'night', code)).stderr).toContain(`“tablee delete table ${code}”?`);
      expect(await json('delete', 'table', code.slice(0, 3), code.slice(3), '-y')).toMatchObject({
        id: code,
        isDeleted: true,
      });
    });

    it('makes no database in a folder that has none', async () => {
      const folder = join(server.data, 'mistyped');
      const { status, stderr } = await runNode([BIN, 'find', '--data', folder]);
      expect([status, stderr, existsSync(folder)]).toEqual([
        2,
        expect.stringContaining('no such file'),
        false,
      ]);
    });

    it('keeps a name from acting on the terminal', async () => {
      granted(
        await me.syncFacts(url, newToken(), { cursor: null, facts: profileFacts({ name: 'Eve\x1b[2J\n' }) }),
      );
      expect((await run('find', 'eve')).stdout).toContain('Eve\ufffd[2J\ufffd');
    });

    it.runIf(process.platform === 'linux' && findProgram('script'))(
      'asks first on a terminal, and deletes nothing in a dry run',
      async () => {
        const code = await newTable(url, 'dice');
        const line = `'${process.execPath}' '${BIN}' --lang en delete table ${code} --data '${server.data}'`;
        const answer = (input) =>
          spawnSync('script', ['-qec', line, '/dev/null'], { input, encoding: 'utf8' }).stdout;
        expect(await json('delete', 'table', code, '--dry-run')).toMatchObject({ isDeleted: false });
        expect(answer('\n')).toMatch(/Delete for good\?[^]*Nothing was deleted/);
        granted(await fetchRecord(url, code));
        expect(answer('y\n')).toContain('Deleted.');
        expect(await fetchRecord(url, code)).toEqual({ refused: 'no-such-table' });
      },
    );
  });
});
