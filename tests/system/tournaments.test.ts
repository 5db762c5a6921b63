import { describe, expect, it, onTestFinished } from 'vitest';
import {
  createTournament,
  fetchRecord,
  fetchTournament,
  myTables,
  myTournaments,
} from '../../src/client/http.ts';
import { joinPlayer, makeLinkCode, syncFacts } from '../../src/client/me.ts';
import { playOut } from '../../src/client/play.ts';
import { newToken } from '../../src/protocol/player.ts';
import { pointsFromRecords } from '../testing/evening-ledger.ts';
import { openEvening, until } from '../testing/evening.ts';
import { closeAll, granted, rawSocket, ROLL } from '../testing/players.ts';
import { runNode } from '../testing/process.ts';
import { hasCluster, startPostgres } from '../testing/programs.ts';
import { startServer } from '../testing/server.ts';
import { BIN } from '../testing/tablee.ts';

const DICE = { game: 'dice', format: 'tables' };
const DUPLICATE = { game: 'dice', format: 'duplicate' };

async function serve(options) {
  const server = await startServer(options);
  onTestFinished(server.stop);
  return server;
}

async function open(server, programme) {
  const evening = await openEvening(server.url, programme);
  onTestFinished(() => (evening.close(), closeAll()));
  return evening;
}

async function expectTrueStandings(url, view) {
  const due = await pointsFromRecords(url, view.rounds);
  expect(view.phase).toBe('over');
  expect(view.standings.map(({ name, points }) => [name, points]).sort()).toEqual(
    [...due].map(([name, points]) => [name, expect.closeTo(points, 4)]).sort(),
  );
}

it('`tablee bot` plays every round, through a kill of the server, and prints what the route gives', async () => {
  const server = await serve();
  const rounds = [DICE, { game: 'ubongo', format: 'duplicate' }];
  const evening = await open(server, { rounds, startAt: 5, pause: 1 });
  const bot = (...flags) => runNode([BIN, 'bot', evening.link, '--pace', '40', ...flags]);
  const bots = [
    bot('--json'),
    bot('--name', 'Zoé', '--lang', 'en'),
    ...['a', 'b', 'c'].map((name) => evening.bot(name, 60)),
  ];
  await until(evening.organiser, ({ view }) => view.phase === 'playing');
  await server.restart();
  const [json, plain] = await Promise.all(bots);
  const view = await fetchTournament(server.url, evening.code.toLowerCase());
  expect(JSON.parse(json.stdout)).toEqual(view);
  expect(plain).toMatchObject({ status: 0, stdout: expect.stringMatching(/^★ {2}1\. +\d+ {2}\S/) });
  expect(view.rounds).toMatchObject([
    { ...rounds[0], tables: { length: 2 } },
    { ...rounds[1], tables: { length: 5 } },
  ]);
  await expectTrueStandings(server.url, view);
  expect(await bot('--lang', 'en')).toMatchObject({
    status: 2,
    stderr: 'tablee: The games night is over.\n',
  });
});

it('takes 200 phones behind one address within the default limits, and not one more', async () => {
  const server = await serve();
  const evening = await open(server, { rounds: [DUPLICATE] });
  const phones = await Promise.all(Array.from({ length: 200 }, (_, n) => evening.join(`Pupil ${n}`)));
  expect(await evening.follow().send({ type: 'join', name: 'Late' })).toEqual({ refused: 'tournament-full' });
  await evening.startRound();
  const answers = await Promise.all(
    phones.map(async (phone) => {
      const table = (await until(phone, ({ place }) => place.table)).openTable();
      onTestFinished(() => table.close());
      const synced = await syncFacts(server.url, phone.token, { cursor: null, facts: [] });
      return [
        table.view.phase,
        (await table.send(ROLL)).refused,
        synced.refused,
        table.view.play.turn.faces.join(),
      ].join();
    }),
  );
  expect([...new Set(answers)]).toEqual([expect.stringMatching(/^playing,,,(\w+,){8}\w+$/)]);
  granted(await evening.organiser.send({ type: 'end-round', round: 1 }));
  await Promise.all(phones.map((phone) => until(phone, ({ view }) => view.phase === 'over')));
  expect(new Set(phones[0].view.standings.map(({ points, rank }) => `${points} ${rank}`))).toEqual(
    new Set(['50 1']),
  );
});

it('shows a duplicate table to its own player alone, until the round is over', async () => {
  const server = await serve();
  const evening = await open(server, { rounds: [DUPLICATE] });
  const [quick, slow] = [await evening.join('Quick'), await evening.join('Slow')];
  await evening.startRound();
  const table = (await until(quick, ({ place }) => place.table)).openTable();
  onTestFinished(() => table.close());
  const { code } = granted(await playOut(table, 'Quick', 20));
  const spy = (token) => rawSocket(server.url, { code, token }).then(({ refused }) => refused);
  expect(await Promise.all([slow, evening, quick].map(({ token }) => spy(token)))).toEqual([
    'sealed',
    'sealed',
    undefined,
  ]);
  expect(await table.rematch()).toEqual({ refused: 'out-of-place' });

  await until(slow, ({ activity }) => activity.tables[0]?.percent === 100);
  const shown = [
    slow.view,
    slow.place,
    slow.activity,
    await fetchRecord(server.url, code),
    await myTables(server.url, slow.token),
  ];
  expect(JSON.stringify(shown)).not.toMatch(/"[ROKB]\d+"|secret/);
  expect(slow.activity.tables).toEqual([{ percent: 100 }, { percent: 0 }]);

  granted(await evening.organiser.send({ type: 'end-round', round: 1 }));
  await until(slow, ({ view }) => view.phase === 'over');
  expect(await spy(slow.token)).toBeUndefined();
  expect(JSON.stringify(await fetchRecord(server.url, code))).toMatch(/secret.*"[ROKB]\d+"/);
});

it('follows its organiser to a device that they link, and plays a command that is sent twice once', async () => {
  const server = await serve();
  const evening = await open(server, { rounds: [DICE] });
  const laptop = await until(evening.follow(), ({ place }) => place);
  expect(await laptop.send({ type: 'pause' })).toEqual({ refused: 'not-organiser' });
  granted(
    await joinPlayer(server.url, laptop.token, granted(await makeLinkCode(server.url, evening.token)).code),
  );
  await until(laptop, ({ place }) => place.organiser);
  const socket = await rawSocket(server.url, { tournament: evening.code, token: laptop.token });
  const add = () =>
    socket.emitWithAck('command', { id: 'once', action: { type: 'add-round', game: 'ubongo' } });
  expect([await add(), await add()]).toEqual([{ n: 2 }, { n: 2 }]);
  expect(await myTournaments(server.url, laptop.token)).toMatchObject([
    { code: evening.code, games: ['dice', 'ubongo'] },
  ]);
  expect(await myTournaments(server.url, newToken())).toEqual([]);
});

it('leaves one place to someone who joined on two devices, and then links them', async () => {
  const server = await serve();
  const evening = await open(server, { rounds: [DICE] });
  const [phone, tablet] = [await evening.join('Zoé'), await evening.join('Zoé')];
  granted(
    await joinPlayer(server.url, tablet.token, granted(await makeLinkCode(server.url, phone.token)).code),
  );
  await until(tablet, ({ view }) => view.standings.length === 1);
  expect([tablet.place.key, tablet.view.standings[0].name]).toEqual([phone.place.key, 'Zoé']);
});

it('refuses bad programmes, wrong codes and too many, each by name', async () => {
  const { url } = await serve({ env: { TABLEE_TOURNAMENTS_PER_HOUR: '3' } });
  const create = async (programme) => (await createTournament(url, newToken(), programme)).refused;
  const bad = [
    {},
    { rounds: [] },
    { rounds: Array(21).fill(DICE) },
    { rounds: [{ ...DICE, format: 'swiss' }] },
  ];
  for (const programme of [...bad, { rounds: [DICE], startAt: 1 }, { rounds: [DICE], pause: -1 }])
    expect(await create(programme)).toBe('bad-message');
  expect(await create({ rounds: [{ game: 'ubongo-daily' }] })).toBe('unknown-game');
  expect(await create({ rounds: [{ ...DICE, options: { hints: 'yes' } }] })).toBe('bad-options');
  const tries = await Promise.all([1, 2, 3, 4, 5, 6, 7].map(() => create({ rounds: [DICE] })));
  expect(new Set(tries)).toEqual(new Set([undefined, 'too-many-tournaments']));
  expect(await fetchTournament(url, 'BBBBBBB')).toEqual({ refused: 'no-such-tournament' });
  expect(await rawSocket(url, { tournament: 'BBBBBB', token: newToken() })).toEqual({
    refused: 'no-such-tournament',
  });
});

describe.runIf(hasCluster('a tournament on two nodes'))('on two nodes, with no Redis,', () => {
  it('players of either share tables, and are seen to be connected by both', async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.stop);
    const args = ['--database', await postgres.newDatabase()];
    const [one, other] = await Promise.all([serve({ args }), serve({ args })]);
    const evening = await open(one, {
      rounds: [{ ...DICE, options: { preset: 'en' } }, DUPLICATE],
      pause: 0,
    });
    const bots = ['a', 'b', 'c', 'd', 'e'].map((name, n) => evening.bot(name, 20, (n % 2 ? one : other).url));
    const gone = await evening.join('Gone', other.url);
    gone.close();
    await until(
      evening.organiser,
      ({ view, activity }) => view.standings.length === 6 && `${activity.offline}` === `${gone.place.key}`,
    );
    granted(await evening.organiser.send({ type: 'remove', key: gone.place.key }));
    await evening.startRound();
    const views = await Promise.all(bots);
    expect(views).toEqual(Array(5).fill(views[0]));
    await expectTrueStandings(other.url, views[0]);
  });
});
