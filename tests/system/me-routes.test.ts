import { afterAll, expect, it, onTestFinished } from 'vitest';
import * as me from '../../src/client/me.ts';
import { bytesOf } from '../../src/progress/fact.ts';
import { newToken, playerOf } from '../../src/protocol/player.ts';
import { Authenticator } from '../../src/server/players/testing/authenticator.ts';
import { granted } from '../testing/players.ts';
import { startServer } from '../testing/server.ts';

const server = await startServer();
afterAll(server.stop);

/** As a program with no library of ours would ask. */
async function call(token, method, path, body) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const response = await fetch(`${server.url}api/${path}`, { method, headers, body });
  return [response.status, await response.json()];
}

/** Exactly the megabyte that a sync may carry, in as many facts as it may. */
function fullSync(version = 0) {
  const facts = Array.from({ length: 500 }, (_, index) => ({ key: `result/${index}`, version, value: '' }));
  return { cursor: null, facts: facts.map((fact) => ({ ...fact, value: 'x'.repeat(2000 - bytesOf(fact)) })) };
}

it('links and removes a device with the statuses that programs expect', async () => {
  const [phone, laptop] = [newToken(), newToken()];
  const [status, { code }] = await call(phone, 'POST', 'me/link');
  const join = (token) => call(token, 'POST', 'me/join', JSON.stringify({ code }));
  expect([status, await join(laptop), await join(newToken())]).toEqual([
    201,
    [200, { player: playerOf(phone) }],
    [404, { refused: 'wrong-code' }],
  ]);
  expect(await call(laptop, 'DELETE', `me/devices/${playerOf(phone)}`)).toEqual([200, {}]);
  expect(await call(phone, 'GET', 'me')).toEqual([401, { refused: 'device-removed' }]);
  expect(await call('short', 'GET', 'me')).toEqual([400, { refused: 'bad-message' }]);
});

it.each(['peek', 'join', 'sync', 'passkeys', 'passkeys/creation-options', 'passkeys/check'])(
  'refuses a malformed body at %s',
  async (path) => {
    for (const body of [undefined, '{', 'null', '[]', '{"code": 5}', '['.repeat(2000) + ']'.repeat(2000)]) {
      expect(await call(newToken(), 'POST', `me/${path}`, body)).toEqual([400, { refused: 'bad-message' }]);
    }
  },
);

it('takes the largest sync, and a value with any key, but no larger body', async () => {
  const request = fullSync();
  expect(await me.syncFacts(server.url, newToken(), request)).toMatchObject({
    facts: request.facts,
    hasMore: false,
  });
  const facts = '[{"key":"a/b","version":0,"value":{"__proto__":{"a":1}}}]';
  const [, answer] = await call(newToken(), 'POST', 'me/sync', `{"cursor":null,"facts":${facts}}`);
  expect(JSON.stringify(answer.facts)).toBe(facts);
  const padded = `{"cursor":null,"facts":[]${' '.repeat(1_004_096)}}`;
  expect(await call(newToken(), 'POST', 'me/sync', padded)).toEqual([413, { refused: 'bad-message' }]);
});

it('limits what the syncs of an address carry, and nothing else with it', async () => {
  const { url, stop } = await startServer({ env: { TABLEE_SYNC_MEGABYTES_PER_MINUTE: '2' } });
  onTestFinished(stop);
  const [token, answers] = [newToken(), []];
  // Each carries 2 MB, there and back. A new minute may begin among them.
  for (const version of [0, 1, 2]) answers.push(await me.syncFacts(url, token, fullSync(version)));
  expect(answers.map(({ refused }) => refused)).toContain('too-many-requests');
  expect(await me.fetchMe(url, token)).toMatchObject({ stored: { facts: 500 } });
});

it('ties passkeys to the public URL, and takes the longest id', async () => {
  const { url, stop } = await startServer({ args: ['--public-url', 'https://games.example:8443/tablee/'] });
  onTestFinished(stop);
  const [token, key] = [newToken(), new Authenticator('https://games.example:8443', 'A'.repeat(1364))];
  const options = granted(await me.passkeyCreationOptions(url, token, 'Zoé'));
  expect(options.rp.id).toBe('games.example');
  granted(await me.addPasskey(url, token, key.create(options)));
  expect(await me.removePasskey(url, token, key.id)).toEqual({});
});
