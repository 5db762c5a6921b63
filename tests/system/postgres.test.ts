import { sql } from 'kysely';
import pg from 'pg';
import { afterAll, describe, expect, it } from 'vitest';
import { openPostgres } from '../../src/server/store/postgres.ts';
import { closeAll, ROLL, soloDice } from '../testing/players.ts';
import { runNode } from '../testing/process.ts';
import { findProgram, hasCluster, query, startPgBouncer, startPostgres } from '../testing/programs.ts';
import { startServer } from '../testing/server.ts';
import { BIN } from '../testing/tablee.ts';

const postgres = hasCluster('the ways to reach PostgreSQL') ? await startPostgres({ tls: true }) : null;
const hasBouncer = postgres && (process.env.CI || findProgram('pgbouncer'));
if (postgres && !hasBouncer) console.warn('Skipped: PgBouncer, which is not installed.');
afterAll(() => (closeAll(), postgres?.stop()));

const shared = await postgres?.newDatabase();
const fill = (url: string) =>
  url
    .replace('ENCODED', encodeURIComponent(postgres.folder))
    .replace('FOLDER', postgres.folder)
    .replace('PORT', `${postgres.port}`)
    .replace('NAME', new URL(shared).pathname.slice(1));
const start = (url) => runNode([BIN, 'serve', '--host', '127.0.0.1', '--port', '0', '--database', url]);
const refusal = (cause) => ({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });

describe.runIf(hasBouncer).concurrent.for(['session', 'transaction'])('PgBouncer with %s pooling', (mode) => {
  async function behindBouncer(onTestFinished) {
    const [bouncer, direct] = [await startPgBouncer(postgres.port, mode), await postgres.newDatabase()];
    onTestFinished(bouncer.stop);
    return { direct, url: direct.replace(`:${postgres.port}/`, `:${bouncer.port}/`) };
  }

  it('stores a move', async ({ onTestFinished }) => {
    const { direct, url } = await behindBouncer(onTestFinished);
    const server = await startServer({ args: ['--database', url] });
    onTestFinished(server.stop);
    expect(await (await soloDice(server.url)).send(ROLL)).toEqual({ n: 4 });
    expect(await query(direct, 'select n from events order by n')).toEqual([1, 2, 3, 4].map((n) => ({ n })));
  });

  it('keeps the time limits, and hands them to nobody else', async ({ expect, onTestFinished }) => {
    const { direct, url } = await behindBouncer(onTestFinished);
    const { db } = await openPostgres(url);
    onTestFinished(() => db.destroy());
    const limits = `select current_setting('statement_timeout') as statement,
      current_setting('idle_in_transaction_session_timeout') as idle`;
    const { rows } = await db.transaction().execute((db) => sql.raw(limits).execute(db));
    expect(rows).toEqual([{ statement: '8s', idle: '3s' }]);
    expect(await query(url, limits)).toEqual([{ statement: '0', idle: '0' }]);

    const blocker = new pg.Client(direct);
    await blocker.connect();
    onTestFinished(() => blocker.end());
    await blocker.query('begin; lock table events');
    await expect(db.selectFrom('events').selectAll().execute()).rejects.toThrow();
    const waiting =
      "select pid from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    await expect.poll(() => query(direct, waiting)).toEqual([]);
  });
});

describe.runIf(postgres)('a URL', () => {
  it.each([
    ['postgres://tablee@/NAME?host=FOLDER&port=PORT', 'socket'],
    ['postgresql://tablee:secret@:PORT/NAME?host=FOLDER', 'socket'],
    ['postgres:///NAME?host=FOLDER&port=PORT&user=tablee&sslmode=require', 'socket'],
    ['postgres://tablee@ENCODED:PORT/NAME', 'socket'],
    ['postgres://tablee@:PORT/NAME', 'plain'],
    ['postgres://tablee@localhost:PORT/NAME?sslmode=no-verify', 'tls'],
    ['postgres://tablee@localhost:PORT/NAME?sslmode=require&uselibpqcompat=true', 'tls'],
    ['postgres://tablee@localhost:PORT/NAME?sslmode=require&sslrootcert=FOLDER/server.crt', 'tls'],
    [
      'postgres://tablee@127.0.0.1:PORT/NAME?sslmode=verify-ca&uselibpqcompat=true&sslrootcert=FOLDER/server.crt',
      'tls',
    ],
  ])('such as %s connects by %s', async (url, way) => {
    const { db } = await openPostgres(fill(url));
    const { rows } = await sql`
      select case when inet_client_addr() is null then 'socket' when ssl then 'tls' else 'plain' end as way
      from pg_stat_ssl where pid = pg_backend_pid()`
      .execute(db)
      .finally(() => db.destroy());
    expect(rows).toEqual([{ way }]);
  });

  it.concurrent.each([
    [
      'postgres://tablee@localhost:PORT/NAME?sslmode=require',
      /^tablee: .*self.signed.*sslmode=no-verify\.\n$/,
    ],
    ['postgres://tablee@localhost:PORT/NAME?sslrootcert=system', /self.signed/],
    [
      'postgres://tablee@127.0.0.1:PORT/NAME?sslmode=require&sslrootcert=FOLDER/server.crt',
      /but not its name/,
    ],
    ['postgres://tablee:secret@/NAME?host=FOLDER/base', /^(?!.*secret).*folder of PostgreSQL’s socket/],
    ['postgres://nobody@:PORT/NAME', /\?host=\/var\/run\/postgresql/],
  ])('such as %s is refused with what to change', async (url, help) =>
    expect(await start(fill(url))).toEqual(refusal(help)),
  );
});

it.runIf(postgres)('is never ready on a database that it can only read', async ({ onTestFinished }) => {
  const url = await postgres.newDatabase();
  await (await openPostgres(url)).db.destroy();
  await query(url, 'create user reader; grant create on schema public to reader');
  await query(url, 'grant all on all tables in schema public to reader');
  const asReader = url.replace('tablee@', 'reader@');
  const server = await startServer({ args: ['--database', asReader] });
  onTestFinished(server.stop);
  const readiness = async () => (await fetch(`${server.url}readyz`)).status;
  expect(await readiness()).toBe(200);
  await query(url, 'revoke insert on events from reader');
  await expect.poll(readiness).toBe(503);
  expect(await start(asReader)).toEqual(refusal(/permission denied.*Nothing could be stored/));
});
