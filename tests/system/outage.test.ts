import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, describe, expect, it } from 'vitest';
import { fetchRecord } from '../../src/client/http.ts';
import { checkRecord } from '../../src/notation/record.ts';
import { isRefusal } from '../../src/table/refusal.ts';
import { closeAll, newTable, race, ROLL, sit, soloDice, until } from '../testing/players.ts';
import { runNode } from '../testing/process.ts';
import { findProgram } from '../testing/programs.ts';
import { startServer } from '../testing/server.ts';
import { BIN, tablee } from '../testing/tablee.ts';

const prlimit = findProgram('prlimit');
if (!prlimit) console.warn('Skipped: the full disk, which needs prlimit.');

const servers = [];
const ownServer = async () => servers[servers.push(await startServer()) - 1];
afterAll(() => (closeAll(), Promise.all(servers.map((server) => server.stop()))));

describe.concurrent('a server that is killed', () => {
  it.each([
    ['dice', {}],
    ['ubongo', { fewerColours: true }],
  ])('three times lets two `tablee bot` finish a game of %s', async (game, options) => {
    const server = await ownServer();
    const code = await newTable(server.url, game, { startAt: 2 }, options);
    const bot = (name) =>
      runNode([BIN, 'bot', `${server.url}t/${code}`, '--name', name, '--pace', '100', '--json']);
    let hasEnded = false;
    const bots = Promise.all(['Ann', 'Bob'].map(bot)).finally(() => (hasEnded = true));
    const records = [];
    const killAt = [8, 16, 24];
    while (!hasEnded) {
      const record = await fetchRecord(server.url, code);
      if (!isRefusal(record)) records.push(record);
      if (record.events?.length >= killAt[0] && killAt.shift()) await server.restart();
      await sleep(100);
    }
    const last = await fetchRecord(server.url, code);
    expect(killAt).toEqual([]);
    for (const { events } of records) expect(events).toEqual(last.events.slice(0, events.length));
    const { stdout } = tablee(['replay', '-', '--json'], JSON.stringify(last));
    expect(JSON.parse(stdout).winners).not.toEqual([]);
    expect(await bots).toEqual(Array(2).fill({ status: 0, stdout, stderr: '' }));
  });

  it('in a race gives back the sand that ran while it was down, and takes a claim made meanwhile', async () => {
    const server = await ownServer();
    const { players, claim } = await race([server.url], { timer: 20 });
    await sleep(3000);
    const killedAt = Date.now();
    await server.kill();
    const claimed = claim(0);
    await sleep(5000);
    await server.restart();
    await claimed;
    const outage = (await players[0].record()).events.find(({ type }) => type === 'outage');
    expect(Math.abs(outage.since - killedAt)).toBeLessThan(2000);
    await claim(1);
    expect(players[1].view.standing.scores).toEqual([1, 1]);
  });

  it('or merely put to sleep gives the sand back', async () => {
    const server = await ownServer();
    const { players } = await race([server.url], { timer: 60 });
    process.kill(server.pid(), 'SIGSTOP');
    await sleep(4000);
    process.kill(server.pid(), 'SIGCONT');
    expect((await until(players[0], ({ clock }) => clock.stoppedFor > 3000)).play.round.phase).toBe('racing');
  });

  it('resumes its bots with nobody connected', async () => {
    const server = await ownServer();
    const code = await newTable(server.url, 'dice');
    const host = await sit(server.url, code, 'Ann');
    for (const action of [{ type: 'add-bot', level: 1 }, { type: 'start' }]) await host.send(action);
    await server.kill();
    host.close();
    await server.restart();
    const turn = async () => checkRecord(await fetchRecord(server.url, code)).states.at(-1).play.turn;
    await expect.poll(turn, { timeout: 60_000, interval: 500 }).toMatchObject({ phase: 'rolling', seat: 0 });
  });
});

it.runIf(prlimit)('refuses moves while its files cannot grow, and writes nothing by half', async () => {
  const server = await ownServer();
  const player = await soloDice(server.url);
  const limitFiles = (bytes) => execFileSync(prlimit, ['--pid', `${server.pid()}`, `--fsize=${bytes}:`]);
  limitFiles(1000);
  expect(await player.send(ROLL)).toEqual({ refused: 'storage-failed' });
  expect([player.view.n, (await player.record()).events.length]).toEqual([3, 3]);
  limitFiles('unlimited');
  await player.send(ROLL);
  await server.restart();
  expect(checkRecord(await player.record()).states.at(-1).play).toEqual(player.view.play);
  expect(player.view.play.turn.rolls).toBe(1);
});
