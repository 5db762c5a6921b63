// access.test.ts says which routes need the passphrase.
import { afterEach, expect, it, onTestFinished } from 'vitest';
import { createTable, createTournament, serverInfo } from '../../src/client/http.ts';
import { deletePlayer, fetchMe, removeDevice } from '../../src/client/me.ts';
import { setPass } from '../../src/client/passes.ts';
import { unlock } from '../../src/entries/client.ts';
import { newToken, playerOf } from '../../src/protocol/player.ts';
import { closeAll, granted, newTable, sit } from '../testing/players.ts';
import { runNode } from '../testing/process.ts';
import { startServer } from '../testing/server.ts';
import { BIN, tablee } from '../testing/tablee.ts';

const PASSPHRASE = "l'été à Saint-Malo";
const NEEDED = { refused: 'passphrase-needed' };

afterEach(closeAll);

async function site(env = {}, options = {}) {
  const server = await startServer({ env: { TABLEE_PASSPHRASE: PASSPHRASE, ...env }, ...options });
  onTestFinished(server.stop);
  return server;
}

const opens = async (url) => (await createTable(url, { game: 'dice' })).refused ?? true;

it('takes the passphrase as people type it, and nothing else, and logs neither', async () => {
  const { url, output } = await site();
  for (const wrong of ['', "l'ete a Saint-Malo", "l'été à Saint-Mal", "l'été à Saint-Malo!"])
    expect(await unlock(url, wrong)).toEqual({ refused: 'wrong-passphrase' });
  expect([await opens(url), (await serverInfo(url)).isLocked]).toEqual([NEEDED.refused, true]);
  const { pass } = await unlock(url, PASSPHRASE);
  for (const typed of [
    "l'e\u0301te\u0301 a\u0300 Saint-Malo",
    "  l'été  à\u00a0Saint-Malo \n",
    'L’été à saint–malo',
    '\u200eL´ÉTÉ À SAINT-MALO',
  ])
    expect(await unlock(url, typed), typed).toEqual({ pass });
  expect([await opens(url), await serverInfo(url)]).toEqual([true, { protocol: 1, lan: null }]);
  expect(output()).not.toMatch(new RegExp(`malo|${pass}`, 'i'));
});

it('limits the wrong tries of each address, even all at once, and locks nobody out who has a pass', async () => {
  const { url } = await site({ TABLEE_WRONG_PASSPHRASES_PER_HOUR: '3', TABLEE_TRUST_PROXY: 'loopback' });
  for (let right = 0; right < 4; right++) granted(await unlock(url, PASSPHRASE));
  const tries = await Promise.all(Array.from({ length: 12 }, () => unlock(url, 'a guess')));
  expect(tries.filter(({ refused }) => refused === 'wrong-passphrase')).toHaveLength(3);
  expect(await unlock(url, PASSPHRASE)).toEqual({ refused: 'too-many-wrong-passphrases' });
  expect(await opens(url)).toBe(true);
  const neighbour = await fetch(`${url}api/passphrase`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'x-forwarded-for': '203.0.113.7' },
    body: JSON.stringify({ passphrase: PASSPHRASE }),
  });
  expect(neighbour.status).toBe(200);
});

it('keeps a pass good across a restart, and not at another site or after a new passphrase', async () => {
  const env = { TABLEE_PASSPHRASE: PASSPHRASE };
  const [server, other] = await Promise.all([site({}, { env }), site()]);
  const { pass } = await unlock(server.url, PASSPHRASE);
  setPass(other.url, pass);
  expect(await opens(other.url)).toBe(NEEDED.refused);
  await server.restart();
  expect(await opens(server.url)).toBe(true);
  env.TABLEE_PASSPHRASE = 'another one';
  await server.restart();
  expect(await opens(server.url)).toBe(NEEDED.refused);
});

it('lets a guest follow a rematch, but not open one', async () => {
  const { url } = await site();
  const { pass } = await unlock(url, PASSPHRASE);
  const code = await newTable(url, 'dice', { startAt: 2 });
  setPass(url, null);
  const [host, guest] = [await sit(url, code, 'Ann'), await sit(url, code, 'Bob')];
  await expect.poll(() => guest.view.phase).toBe('playing');
  for (const player of [guest, host]) await player.send({ type: 'resign' });
  expect(await guest.rematch()).toEqual(NEEDED);
  setPass(url, pass);
  const next = granted(await host.rematch());
  setPass(url, null);
  expect(await guest.rematch()).toEqual(next);
});

it('lets a guest delete themselves, and stores nothing for a stranger who tries', async () => {
  const { url } = await site();
  await unlock(url, PASSPHRASE);
  const code = await newTable(url, 'dice');
  setPass(url, null);
  const [guest, stranger] = [(await sit(url, code, 'Bob')).token, newToken()];
  granted(await deletePlayer(url, guest));
  expect(await fetchMe(url, guest)).toEqual({ refused: 'device-removed' });
  granted(await deletePlayer(url, stranger));
  granted(await removeDevice(url, stranger, playerOf(stranger)));
  expect(await fetchMe(url, stranger)).toMatchObject({ player: playerOf(stranger) });
});

it('lets `tablee bot` play a games night with its link alone', async () => {
  const { url } = await site();
  await unlock(url, PASSPHRASE);
  const rounds = [{ game: 'dice' }];
  const { link } = granted(await createTournament(url, newToken(), { rounds, startAt: 2 }));
  const bots = await Promise.all(
    ['A', 'B'].map((name) => runNode([BIN, 'bot', link, '--name', name, '--pace', '0', '--json'])),
  );
  expect(bots.map(({ stdout }) => JSON.parse(stdout).phase)).toEqual(['over', 'over']);
});

it('lets everyone in at a site with none, whatever they give', async () => {
  const { url } = await site({ TABLEE_PASSPHRASE: '' });
  expect([await opens(url), await unlock(url, 'anything')]).toEqual([true, { pass: null }]);
});

it('does not start with a passphrase that nobody could type', () => {
  expect(
    tablee(['serve', '--port', '0', '--host', '127.0.0.1'], '', { TABLEE_PASSPHRASE: '  ' }),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('TABLEE_PASSPHRASE takes 1 to 200 characters'),
  });
});
