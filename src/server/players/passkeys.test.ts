import { afterEach, beforeEach, expect, it } from 'vitest';
import { newToken, playerOf } from '../../protocol/player.ts';
import { Authenticator } from './testing/authenticator.ts';
import { SITE, testPlayers } from './testing/test-players.ts';

const BAD = { refused: 'bad-passkey' };
let server, owner, fresh, key;

const add = async (token, passkey, ...attestation) =>
  server.addPasskey(token, passkey.create(await server.passkeyCreationOptions(token, 'Zoé'), ...attestation));
const signed = async (passkey = key, changes = {}) =>
  passkey.get({ ...(await server.passkeyRequestOptions(fresh)), ...changes });
const check = async (...args) => server.checkPasskey(fresh, await signed(...args));

beforeEach(async () => {
  [server, owner, fresh, key] = [await testPlayers(), newToken(), newToken(), new Authenticator(SITE.origin)];
  expect(await add(owner, key)).toEqual({ id: key.id, createdAt: server.clock.now() });
});
afterEach(() => server.close());

it('asks for a discoverable passkey with the player’s name, and none that the player has already', async () => {
  expect(await server.passkeyCreationOptions(owner, 'Zoé')).toMatchObject({
    rp: { id: 'games.example' },
    user: { name: 'Zoé' },
    attestation: 'none',
    authenticatorSelection: { residentKey: 'required' },
    excludeCredentials: [{ id: key.id }],
  });
});

it('brings a player back with no device left', async () => {
  await server.removeDevice(owner, playerOf(owner));
  expect(await server.joinPlayer(fresh, (await check()).code)).toEqual({ player: playerOf(owner) });
});

it('follows its player into another', async () => {
  const other = newToken();
  await server.joinPlayer(owner, (await server.makeLinkCode(other)).code);
  expect(await server.joinPlayer(fresh, (await check()).code)).toEqual({ player: playerOf(other) });
});

it('takes an answer once, in time, and from the device that asked', async () => {
  const [answer, late] = [await signed(), await signed()];
  expect(await server.checkPasskey(newToken(), answer)).toEqual(BAD);
  expect(await server.checkPasskey(fresh, answer)).toHaveProperty('code');
  expect(await server.checkPasskey(fresh, answer)).toEqual(BAD);
  server.clock.jump(600_000);
  expect(await server.checkPasskey(fresh, late)).toEqual(BAD);
});

it('refuses another key, another site, and a challenge that was not given for it', async () => {
  expect(await check(new Authenticator(SITE.origin))).toEqual(BAD);
  expect(await check(new Authenticator(SITE.origin, key.id))).toEqual(BAD);
  expect(await check(key, { rpId: 'other.example' })).toEqual(BAD);
  const { challenge } = await server.passkeyCreationOptions(fresh, 'Zoé');
  expect(await check(key, { challenge })).toEqual(BAD);
  for (key.origin of ['https://other.example', 'http://games.example']) expect(await check()).toEqual(BAD);
});

it('refuses a counter that has not grown, where the passkey keeps one', async () => {
  key.counter = 5;
  expect(await check()).toHaveProperty('code');
  expect(await check()).toEqual(BAD);
});

it('does not let a stranger take over a passkey’s id', async () => {
  expect(await add(newToken(), new Authenticator(SITE.origin, key.id))).toEqual(BAD);
  expect(await server.joinPlayer(fresh, (await check()).code)).toEqual({ player: playerOf(owner) });
});

it('looks at no attestation', async () => {
  const statement = new Map([['x5c', [new Uint8Array(9)]]]);
  expect(await add(owner, new Authenticator(SITE.origin), 'packed', statement)).toHaveProperty('id');
});

it('refuses what is no passkey at all', async () => {
  const noise = {
    clientDataJSON: 'e30',
    attestationObject: 'AAAA',
    authenticatorData: 'AA',
    signature: 'AA',
  };
  for (const call of [server.addPasskey, server.checkPasskey]) {
    expect(await call(owner, { id: key.id, response: noise })).toEqual(BAD);
    expect(await call(owner, { id: '\0', response: noise })).toEqual({ refused: 'bad-message' });
  }
});

it('forgets a removed passkey, and the code that it has just given', async () => {
  const { code } = await check();
  expect(await server.removePasskey(owner, key.id)).toEqual({});
  expect([await check(), await server.joinPlayer(fresh, code)]).toEqual([BAD, { refused: 'wrong-code' }]);
});

it('keeps 20 passkeys for a player, however they come', async () => {
  const early = await server.passkeyCreationOptions(owner, 'Zoé');
  for (let count = 1; count < 20; count++) await add(owner, new Authenticator(SITE.origin));
  await add(fresh, new Authenticator(SITE.origin));
  expect([
    await server.passkeyCreationOptions(owner, 'Zoé'),
    await server.addPasskey(owner, new Authenticator(SITE.origin).create(early)),
    await server.joinPlayer(fresh, (await check()).code),
  ]).toEqual(Array(3).fill({ refused: 'too-many-passkeys' }));
});
