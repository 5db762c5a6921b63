import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Libsql from 'libsql';
import { afterAll, afterEach, describe, expect, it, onTestFinished } from 'vitest';
import { fetchRecord, myTables } from '../../src/client/http.ts';
import { deletePlayer, fetchMe, joinPlayer, syncFacts } from '../../src/client/me.ts';
import { newToken, playerOf } from '../../src/protocol/player.ts';
import { connectPostgres } from '../../src/server/store/postgres.ts';
import { SCHEMA_VERSION } from '../../src/server/store/schema.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { DEVICES, FACTS, PASSKEY_ID, RECOVERY_CODE } from '../testing/database-fixture.ts';
import { allRows } from '../testing/databases.ts';
import { closeAll, newTable, ROLL, soloDice, connectTo } from '../testing/players.ts';
import { runNode } from '../testing/process.ts';
import { hasCluster, startPostgres } from '../testing/programs.ts';
import { NO_LIMITS, startServer } from '../testing/server.ts';
import { BIN } from '../testing/tablee.ts';
import { expectCircles } from '../testing/circle-fixture.ts';
import { expectTournament } from '../testing/tournament-fixture.ts';

const FIXTURE = 'tests/system/fixtures/tablee-1.db';
const LATEST = `tests/system/fixtures/tablee-${SCHEMA_VERSION}.db`;
const TOKEN = 'fixture-token-of-zoe';
const scratch = mkdtempSync(join(tmpdir(), 'tablee-'));
afterEach(closeAll);
afterAll(() => rmSync(scratch, { recursive: true }));

const tablee = (...args) => runNode([BIN, ...args]);
const refusal = (cause) => ({
  status: 2,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^tablee: .*${cause}.*\n$`)),
});

function change(data, statement) {
  const file = new Libsql(join(data, 'tablee.db'), { timeout: 5000 });
  file.exec(statement);
  file.close();
}

function fixtureFolder(fixture = FIXTURE) {
  const data = mkdtempSync(join(scratch, "l'été "));
  copyFileSync(fixture, join(data, 'tablee.db'));
  return data;
}

async function serve(options) {
  const server = await startServer(options);
  onTestFinished(server.stop);
  return server;
}

async function expectFixture({ url }, token = TOKEN) {
  expect((await myTables(url, token)).map(({ code, scores }) => [code, scores])).toEqual([
    ['ZKCDKM', [0]],
    ['GNGMQB', [8, 8]],
    ['VCNSBN', [46, 19]],
  ]);
  expect(await fetchRecord(url, 'VCNSBN')).toEqual(
    JSON.parse(readFileSync('src/table/fixtures/dice-1.json', 'utf8')),
  );
  const player = await connectTo(url, 'ZKCDKM', token);
  expect(player.view.play.turn.faces.join()).toBe('B7,K3,K13,B1,O1,O2,B13,R8,B6');
  expect(await player.send(ROLL)).toHaveProperty('n');
}

async function expectPlayer({ url }) {
  expect(await fetchMe(url, DEVICES.lost)).toEqual({ refused: 'device-removed' });
  expect(await fetchMe(url, DEVICES.phone)).toMatchObject({
    devices: { length: 2 },
    passkeys: [{ id: PASSKEY_ID }],
  });
  const token = newToken();
  expect(await joinPlayer(url, token, RECOVERY_CODE)).toEqual({ player: playerOf(DEVICES.lost) });
  expect((await syncFacts(url, token, { cursor: null, facts: [] })).facts).toEqual(FACTS);
  await expectFixture({ url }, token);
}

/** Without the rows about running servers. */
async function keptIn(database) {
  const tables = await allRows(database).finally(() => database.db.destroy());
  for (const name of ['nodes', 'presence']) delete tables[name];
  return tables;
}
const keptAt = async (data) => keptIn(await openSqlite(join(data, 'tablee.db')));

describe('a database', () => {
  it('of version 1 still opens whole', async () => expectFixture(await serve({ data: fixtureFolder() })));

  it('of version 2 still opens whole', async () =>
    expectPlayer(await serve({ data: fixtureFolder('tests/system/fixtures/tablee-2.db') })));

  it('of version 3 still opens whole', async () => {
    const server = await serve({ data: fixtureFolder('tests/system/fixtures/tablee-3.db') });
    await expectCircles(server);
    await expectTournament(
      server,
      JSON.parse(readFileSync('tests/system/fixtures/tournament-3.json', 'utf8')),
    );
    await expectPlayer(server);
  });

  it('has rows in every table of its latest fixture, so that the tests here leave none out', async () => {
    const kept = await keptAt(fixtureFolder(LATEST));
    expect(Object.keys(kept).filter((name) => kept[name].length === 0)).toEqual([]);
    expect(Object.keys(kept)).toEqual(Object.keys(await keptIn(await openSqlite(':memory:'))));
  });

  it('names a deleted player only in the logs of games and tournaments, and among the tokens to refuse', async () => {
    const server = await serve({ data: fixtureFolder(LATEST) });
    expect(await deletePlayer(server.url, DEVICES.phone)).toEqual({});
    await server.kill();
    const kept = await keptAt(server.data);
    const traces = new RegExp([...Object.values(DEVICES).map(playerOf), 'Zoé'].join('|'));
    expect(Object.keys(kept).filter((name) => traces.test(kept[name].join()))).toEqual([
      'devices',
      'events',
      'tables',
      'tournament_events',
    ]);
    expect(kept.facts).toEqual([]);
  });

  it('of a newer version is refused, and left untouched', async () => {
    const data = fixtureFolder();
    change(data, 'update schema_version set version = 999');
    const before = readFileSync(join(data, 'tablee.db'));
    expect(await tablee('serve', '--host', '127.0.0.1', '--port', '0', '--data', data)).toEqual(
      refusal('newer version'),
    );
    expect(readFileSync(join(data, 'tablee.db')).equals(before)).toBe(true);
  });

  it('loses its unstarted tables after a day, and its games only under a retention', async () => {
    const data = fixtureFolder();
    const server = await serve({ data });
    const code = await newTable(server.url, 'dice');
    await server.kill();
    change(
      data,
      `update tables set updated_at = ${Date.now()} - case game when 'dice' then 3 else 1 end * 86400000`,
    );
    await server.restart();
    await expect
      .poll(() => fetchRecord(server.url, code), { timeout: 20_000 })
      .toEqual({ refused: 'no-such-table' });
    expect(await myTables(server.url, TOKEN)).toHaveLength(3);
    await server.kill();
    const { url } = await serve({ data, args: ['--retention', '2'] });
    await expect.poll(() => myTables(url, TOKEN), { timeout: 20_000 }).toMatchObject([{ game: 'ubongo' }]);
  });
});

describe('a backup', () => {
  it('is taken while people play, and restored without losing what it replaces', async () => {
    const server = await serve({ data: fixtureFolder(), env: NO_LIMITS });
    const player = await soloDice(server.url, { rounds: 30 });
    await player.send(ROLL);
    const file = join(server.data, 'backup.db');
    const playing = setInterval(() => player.send(ROLL), 20);
    expect(await tablee('backup', file, '--data', server.data, '--json')).toMatchObject({
      stdout: '{"tables":4}\n',
    });
    clearInterval(playing);
    const later = await newTable(server.url, 'dice');
    const { events } = await player.record();
    player.close();
    expect(await tablee('backup', file, '--data', server.data)).toEqual(refusal('already exists'));
    expect(await tablee('restore', file, '--data', server.data)).toEqual(refusal('Stop it first'));

    await server.kill();
    const { previous } = JSON.parse((await tablee('restore', file, '--data', server.data, '--json')).stdout);
    await server.restart();
    await expectFixture(server);
    const restored = (await fetchRecord(server.url, player.code)).events;
    expect(restored).toEqual(events.slice(0, Math.max(4, restored.length)));
    expect(await fetchRecord(server.url, later)).toEqual({ refused: 'no-such-table' });
    expect(new Libsql(previous).prepare('select code from tables').all()).toContainEqual({ code: later });
  });

  it('carries every row', async () => {
    const [data, restored, file] = [
      fixtureFolder(LATEST),
      join(scratch, 'restored'),
      join(scratch, 'whole.db'),
    ];
    await tablee('backup', file, '--data', data);
    await tablee('restore', file, '--data', restored);
    expect(await keptAt(restored)).toEqual(await keptAt(data));
  });

  it('that is missing or damaged is refused', async () => {
    const [data, cut] = [join(scratch, 'empty'), join(scratch, 'cut.db')];
    writeFileSync(cut, readFileSync(FIXTURE).subarray(0, 50_000));
    expect(await tablee('backup', join(scratch, 'none.db'), '--data', data)).toEqual(refusal('no such file'));
    for (const file of [cut, 'package.json']) {
      expect(await tablee('restore', file, '--data', data)).toEqual(refusal('not a Tablée database'));
    }
    expect(existsSync(data)).toBe(false);
  });
});

it.runIf(hasCluster('the move to PostgreSQL'))('moves to PostgreSQL, once', async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const args = ['--database', await postgres.newDatabase()];
  const move = ['move-to-postgres', '--data', fixtureFolder(), ...args, '--json'];
  expect(await tablee(...move)).toMatchObject({ status: 0, stdout: '{"tables":3,"events":139}\n' });
  expect(await tablee(...move)).toEqual(refusal('Nothing was copied'));
  await expectFixture(await serve({ args }));
});

it.runIf(hasCluster('the move of players'))('moves every row to PostgreSQL', async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const [data, url] = [fixtureFolder(LATEST), await postgres.newDatabase()];
  const many = 'with recursive up (n) as (select 1 union all select n + 1 from up where n < 1200)';
  change(data, `${many} insert into challenges select 'hash' || n, n from up`);
  expect(await tablee('move-to-postgres', '--data', data, '--database', url)).toMatchObject({ status: 0 });
  expect(await keptIn(connectPostgres(url))).toEqual(await keptAt(data));
  await expectPlayer(await serve({ args: ['--database', url] }));
});
