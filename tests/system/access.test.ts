// Every route and every socket message, tried by a stranger, a removed device and the owner, with the site's
// passphrase and without it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { io } from 'socket.io-client';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import * as circles from '../../src/client/circles.ts';
import {
  createTournament,
  fetchRecord,
  fetchTournament,
  myTables,
  myTournaments,
} from '../../src/client/http.ts';
import {
  declineInvitation,
  invite,
  listInvitableCircles,
  listInvitees,
} from '../../src/client/invitations.ts';
import * as me from '../../src/client/me.ts';
import { passFor, setPass } from '../../src/client/passes.ts';
import { deleteSubscription, saveSubscription } from '../../src/client/push.ts';
import { unlock } from '../../src/client/unlock.ts';
import { watchSchema } from '../../src/protocol/messages.ts';
import { newToken, playerOf } from '../../src/protocol/player.ts';
import { Authenticator } from '../../src/server/players/testing/authenticator.ts';
import { actionSchema } from '../../src/table/action.ts';
import { newCircle } from '../testing/circles.ts';
import { closeAll, granted, newTable, rawSocket, ROLL, sit, until } from '../testing/players.ts';
import { startPushService } from '../testing/push-service.ts';
import { NO_LIMITS, startServer } from '../testing/server.ts';
import { pastGame } from '../testing/slow-games.ts';

const [OK, REMOVED] = ['ok', 'device-removed'];
const FACT = { key: 'result/private', version: 0, value: 'known only to the owner' };
const PASSPHRASE = 'open sesame';
const SIT = { type: 'sit', name: 'Eve', entropy: '' };

let server, url, pushService;
beforeAll(async () => {
  const node = ['--import', new URL('../testing/list-routes.js', import.meta.url).href];
  pushService = await startPushService();
  const args = ['--push-hosts', pushService.origin];
  const env = { ...NO_LIMITS, TABLEE_GRACE_SECONDS: '3600', TABLEE_PASSPHRASE: PASSPHRASE };
  server = await startServer({ node, args, env });
  // A passkey needs a name, not an address.
  url = `http://localhost:${server.port}/`;
  granted(await unlock(url, PASSPHRASE));
});
afterEach(closeAll);
afterAll(() => server.stop().finally(pushService.stop));

const newPasskey = () => new Authenticator(new URL(url).origin);
const creation = async (token, key = newPasskey()) =>
  key.create(granted(await me.passkeyCreationOptions(url, token, 'Zoé')));

const subscribe = (token) => saveSubscription(url, token, pushService.newInbox().subscription);

/** No route shows these, so they are read from the database. */
function subscriptionsOf(token) {
  const file = new Libsql(join(server.data, 'tablee.db'), { timeout: 5000 });
  const rows = file.prepare('select * from subscriptions where device = ?').all(playerOf(token));
  file.close();
  return rows;
}

/** The first lists that a socket which watches the player is sent. */
function watchLists(token) {
  const auth = { protocol: 1, watch: 'my-tables', token };
  const socket = io(url, { auth, transports: ['websocket'], reconnection: false, forceNew: true });
  return new Promise((resolve) =>
    socket.on('my-tables', resolve).on('connect_error', ({ data }) => resolve(data)),
  ).finally(() => socket.close());
}

/**
 * The owner has a fact, a passkey, a recovery code, a subscription, a spare device, a circle, and the host's seat at a table. The removed device
 * made all of that. `prepare` takes the table further, through that device's connection.
 */
async function setScene(prepare) {
  const [owner, spare, stranger, key] = [newToken(), newToken(), newToken(), newPasskey()];
  const code = await newTable(url, 'dice', { clock: null });
  const connection = await sit(url, code, 'Zoé');
  const removed = connection.token;
  const recovery = granted(await me.makeRecoveryCode(url, removed)).code;
  const { cursor } = granted(await me.syncFacts(url, removed, { cursor: null, facts: [FACT] }));
  granted(await me.addPasskey(url, removed, await creation(removed, key)));
  for (const token of [owner, spare]) granted(await me.joinPlayer(url, token, recovery));
  granted(await subscribe(owner));
  const circle = await newCircle(url, removed, [[newToken(), 'Max']]);
  await prepare?.(connection, code);
  granted(await me.removeDevice(url, owner, playerOf(removed)));
  return { owner, spare, stranger, removed, key, code, recovery, cursor, circle };
}

/** All that the owner can see to be theirs. */
const belongings = ({ owner, code, recovery, circle }) =>
  Promise.all([
    me.fetchMe(url, owner),
    me.syncFacts(url, owner, { cursor: null, facts: [] }),
    me.peekCode(url, owner, recovery),
    myTables(url, owner),
    myTournaments(url, owner),
    watchLists(owner),
    listInvitees(url, owner, code),
    circles.fetchCircle(url, owner, circle.id),
    subscriptionsOf(owner),
    fetchRecord(url, code),
  ]);

/** A row is a name, how to try it, and what a stranger, a removed device and the owner get. */
const route = (name, attempt, [stranger, removed, owner]) => ({ name, attempt, stranger, removed, owner });

/** A route that takes no token, and so treats everyone alike. */
function open(name, body) {
  const [method, path] = name.split(' ');
  async function attempt(token, { code }) {
    const response = await fetch(new URL(path.replace(':code', code).replace('*', 'sw.js'), url), {
      method,
      redirect: 'manual',
      headers: {
        authorization: `Bearer ${token}`,
        'content-type': 'application/json',
        'tablee-pass': passFor(url) ?? '',
      },
      body: JSON.stringify(body),
    });
    return response.status < 400 ? { text: await response.text() } : response.json();
  }
  return { ...route(name, attempt, [OK, OK, OK]), showsTable: path.includes(':code') };
}

/** A message on a table's socket, which a removed device cannot open. */
function message(name, body, [stranger, owner], prepare) {
  async function attempt(token, { code }) {
    const socket = await rawSocket(url, { code, token });
    return socket.refused
      ? socket
      : socket.emitWithAck(name, name === 'rematch' ? { pass: passFor(url) } : body);
  }
  return { ...route(name, attempt, [stranger, REMOVED, owner]), prepare, showsTable: true };
}

const command = (action, outcomes, prepare) => ({
  ...message('command', { id: 'try', action }, outcomes, prepare),
  name: `command ${action.type}`,
});

const doing =
  (...actions) =>
  async (connection) => {
    for (const action of actions) granted(await connection.send(action));
  };
const withBot = doing({ type: 'add-bot', level: 1 });
async function started(connection) {
  await doing({ type: 'start' })(connection);
  await until(connection, ({ play }) => play.turn.phase === 'rolling');
}
const startedThen =
  (...actions) =>
  async (connection) => {
    await started(connection);
    await doing(...actions)(connection);
  };
async function withRemovedGuest(connection, code) {
  await sit(url, code, 'Bob');
  await doing({ type: 'remove', key: 2 })(connection);
}

const OPPONENT = newToken();
const withOpponent = ({ token }) => pastGame(url, [token, OPPONENT]);
async function withInvitation(connection) {
  const [, host] = (await pastGame(url, [connection.token, newToken()])).tokens;
  const code = await newTable(url, 'dice');
  await sit(url, code, 'Bob', host);
  granted(await invite(url, host, code, { player: playerOf(connection.token) }));
}
const decline = async (token, { owner }) =>
  declineInvitation(url, token, (await watchLists(owner)).invitations[0].code);

/** A route for members alone. `last` gives the last argument of its call. */
const inCircle = (method, path, call, last = () => undefined) =>
  route(
    `${method} /api/circles/:id${path}`,
    (token, { circle }) => call(url, token, circle.id, last(circle)),
    ['no-such-circle', REMOVED, OK],
  );

const LINKS = [
  '/t/:code',
  '/t/:code/tv',
  '/t/:code/replay',
  '/t/:code/review',
  '/n/:code',
  '/n/:code/tv',
].flatMap((path) => [path, `${path}/`]);

const PROGRAMME = { rounds: [{ game: 'dice' }] };
/** The device that is removed has opened it. src/tournament/decide.test.ts tries each of the organiser's actions. */
const ownTournament = async ({ owner }) => granted(await myTournaments(url, owner))[0].code;
const withTournament = async ({ token }) => granted(await createTournament(url, token, PROGRAMME));
async function closeDoor(token, scene) {
  const socket = await rawSocket(url, { tournament: await ownTournament(scene), token });
  return socket.refused
    ? socket
    : socket.emitWithAck('command', { id: 'try', action: { type: 'door', closed: true } });
}

// Where a stranger gets `ok` from a route under /api/me, it concerns the stranger's own player.
// prettier-ignore
const ROWS = [
  ...['/', '/index.html', '/*', '/livez', '/healthz', '/readyz', ...LINKS].map((path) => open(`GET ${path}`)),
  open('GET /api/info'),
  open('GET /api/connection'),
  open('POST /api/passphrase', { passphrase: PASSPHRASE }),
  open('GET /api/push-key'),
  open('GET /api/tables'),
  open('GET /api/tables/:code/record'),
  open('POST /api/tables', { game: 'dice' }),
  open('POST /api/play-now', { game: 'dice' }),

  route('GET /api/my-tables', (token) => myTables(url, token), [OK, REMOVED, OK]),
  route('GET /api/me', (token) => me.fetchMe(url, token), [OK, REMOVED, OK]),
  route('DELETE /api/me', (token) => me.deletePlayer(url, token), [OK, REMOVED, OK]),
  route('POST /api/me/link', (token) => me.makeLinkCode(url, token), [OK, REMOVED, OK]),
  route('POST /api/me/recovery', (token) => me.makeRecoveryCode(url, token), [OK, REMOVED, OK]),
  route('POST /api/me/peek', (token, scene) => me.peekCode(url, token, codeKnownTo(token, scene)), ['wrong-code', REMOVED, OK]),
  route('POST /api/me/join', (token, scene) => me.joinPlayer(url, token, codeKnownTo(token, scene)), ['wrong-code', REMOVED, OK]),
  route('DELETE /api/me/devices/:id', (token, { spare }) => me.removeDevice(url, token, playerOf(spare)), ['no-such-device', REMOVED, OK]),
  route('POST /api/me/sync', (token, { cursor }) => me.syncFacts(url, token, { cursor, facts: [{ ...FACT, version: 1, value: null }] }), [OK, REMOVED, OK]),
  route('POST /api/me/passkeys/creation-options', (token) => me.passkeyCreationOptions(url, token, 'Eve'), [OK, REMOVED, OK]),
  route('POST /api/me/passkeys', async (token, { owner }) => me.addPasskey(url, token, await creation(owner)), ['bad-passkey', REMOVED, OK]),
  route('DELETE /api/me/passkeys/:id', (token, { key }) => me.removePasskey(url, token, key.id), ['no-such-passkey', REMOVED, OK]),
  route('POST /api/me/passkeys/request-options', (token) => me.passkeyRequestOptions(url, token), [OK, REMOVED, OK]),
  route('POST /api/me/passkeys/check', async (token, { owner, key }) => me.checkPasskey(url, token, key.get(await me.passkeyRequestOptions(url, owner))), ['bad-passkey', REMOVED, OK]),
  route('PUT /api/me/subscription', subscribe, [OK, REMOVED, OK]),
  route('DELETE /api/me/subscription', (token) => deleteSubscription(url, token), [OK, REMOVED, OK]),
  { ...route('DELETE /api/me/invitations/:code', decline, [OK, REMOVED, OK]), prepare: withInvitation },
  { ...route('GET /api/tables/:code/invitees', (token, { code }) => listInvitees(url, token, code), [OK, REMOVED, OK]), prepare: withOpponent },
  { ...route('POST /api/tables/:code/invitations', (token, { code }) => invite(url, token, code, { player: playerOf(OPPONENT) }), ['not-seated', REMOVED, OK]), prepare: withOpponent },
  route('GET /api/tables/:code/circles', (token, { code }) => listInvitableCircles(url, token, code), [OK, REMOVED, OK]),

  route('GET /api/circles', (token) => circles.listCircles(url, token), [OK, REMOVED, OK]),
  route('POST /api/circles', (token) => circles.createCircle(url, token, 'Club', 'Eve'), [OK, REMOVED, OK]),
  route('POST /api/circles/peek', (token, { circle }) => circles.peekCircle(url, token, circle.secret), [OK, REMOVED, OK]),
  route('POST /api/circles/join', (token, { stranger, circle }) => circles.joinCircle(url, token, token === stranger ? circle.id : circle.secret, 'Eve'), ['no-such-link', REMOVED, OK]),
  inCircle('GET', '', circles.fetchCircle),
  inCircle('DELETE', '', circles.deleteCircle),
  inCircle('GET', '/weeks/:day', circles.fetchWeek, () => '2027-01-31'),
  inCircle('PUT', '/name', circles.renameCircle, () => 'Club'),
  inCircle('POST', '/link', circles.changeCircleLink),
  inCircle('PUT', '/muted', circles.muteCircle, () => true),
  inCircle('GET', '/members/:player/scores', circles.fetchScores, ({ members }) => members[1].player),
  inCircle('DELETE', '/members/:player', circles.removeMember, ({ members }) => members[1].player),

  route('POST /api/tournaments', (token) => createTournament(url, token, PROGRAMME), [OK, REMOVED, OK]),
  { ...route('GET /api/tournaments/:code', async (_, scene) => fetchTournament(url, await ownTournament(scene)), [OK, OK, OK]), prepare: withTournament },
  { ...route('GET /api/my-tournaments', (token) => myTournaments(url, token), [OK, REMOVED, OK]), prepare: withTournament },

  { ...route('organise a tournament', closeDoor, ['not-organiser', REMOVED, OK]), prepare: withTournament },
  { ...route('watch my-tables', watchLists, [OK, REMOVED, OK]), prepare: withInvitation },
  message('sync', { n: 0 }, [OK, OK]),
  message('react', 'hello', ['not-seated', OK]),
  message('rematch', {}, ['not-seated', OK], startedThen({ type: 'resign' })),
  command({ ...SIT, guest: true }, ['not-host', OK]),
  command({ type: 'configure', options: {}, settings: {} }, ['not-host', OK]),
  command({ type: 'add-bot', level: 1 }, ['not-host', OK]),
  command({ type: 'remove', key: 1 }, ['not-host', OK]),
  command({ type: 'reorder', key: 1, to: 1 }, ['not-host', OK], withBot),
  command({ type: 'readmit', key: 2 }, ['not-host', OK], withRemovedGuest),
  command({ type: 'start' }, ['not-host', OK]),
  command({ type: 'leave' }, ['not-seated', OK]),
  command(ROLL, ['not-your-seat', OK], started),
  command({ type: 'resign' }, ['not-seated', OK], started),
  command({ type: 'pause' }, ['cannot-pause', OK], started),
  command({ type: 'resume' }, ['cannot-pause', OK], startedThen({ type: 'pause' })),
  command({ type: 'back' }, ['out-of-place', OK], startedThen({ type: 'pause' }, { type: 'leave' })),
];

/** The owner is refused these without the passphrase, and granted every other row. */
const NEED_PASSPHRASE = [
  ...['GET /api/tables', 'POST /api/tables', 'POST /api/play-now', 'POST /api/tournaments', 'rematch'],
  ...['GET /api/push-key', 'PUT /api/me/subscription', 'POST /api/tables/:code/invitations'],
  ...['link', 'recovery', 'peek', 'join', 'sync'].map((path) => `POST /api/me/${path}`),
  ...['', '/creation-options', '/request-options', '/check'].map((path) => `POST /api/me/passkeys${path}`),
  ...[
    'POST /api/circles',
    'POST /api/circles/join',
    'POST /api/circles/:id/link',
    'PUT /api/circles/:id/name',
  ],
];

function withoutPass(attempt) {
  const pass = passFor(url);
  setPass(url, null);
  return attempt().finally(() => setPass(url, pass));
}

/** For a row whose own attempt would be stopped at an earlier route. */
const bare =
  ({ name }, scene) =>
  () =>
    open(name, {}).attempt(scene.owner, scene);

/** Whoever has a code is the owner, so a stranger can only guess. */
function codeKnownTo(token, { stranger, recovery }) {
  return token === stranger ? 'BCDFGHJKMNPQRSTVWXYZ' : recovery;
}

it('has a row for every route that the server declares, and every message and action of the protocol', () => {
  const routes = [...server.output().matchAll(/^route: (.*)$/gm)].map(([, name]) => name);
  const protocol = readdirSync('src/protocol').map((file) => readFileSync(`src/protocol/${file}`, 'utf8'));
  const messages = [...protocol.join('').matchAll(/^export interface \w*ToServer \{$([^]*?)^\}/gm)].flatMap(
    ([, members]) => members.match(/(?<=^ {2})\w+/gm),
  );
  const actions = actionSchema.options.map(({ entries }) => `command ${entries.type.literal}`);
  const all = [
    ...routes,
    'organise a tournament',
    `watch ${watchSchema.entries.watch.literal}`,
    ...messages.filter((name) => name !== 'command'),
    ...actions,
  ];
  expect(ROWS.map(({ name }) => name).sort()).toEqual(all.sort());
});

describe('a stranger, a removed device and the owner', () => {
  it.each(ROWS)('$name: $stranger, $removed, $owner', async (row) => {
    const scene = await setScene(row.prepare);
    const before = await belongings(scene);
    const ids = [scene.owner, scene.spare].map(playerOf);
    const hidden = [FACT.value, scene.key.id, scene.recovery, scene.circle.id, scene.circle.secret, ...ids];
    if (!row.showsTable) hidden.push(scene.code, playerOf(scene.removed));
    for (const who of ['stranger', 'removed']) {
      const answer = await row.attempt(scene[who], scene);
      expect(answer.refused ?? OK, who).toBe(row[who]);
      expect(
        hidden.filter((secret) => JSON.stringify(answer).includes(secret)),
        who,
      ).toEqual([]);
      expect(await belongings(scene), who).toEqual(before);
    }
    const asOwner = () => row.attempt(scene.owner, scene);
    const isGated = NEED_PASSPHRASE.includes(row.name);
    if (isGated) {
      expect(
        await withoutPass(row.name.startsWith('POST /api/me/passkeys') ? bare(row, scene) : asOwner),
      ).toEqual({ refused: 'passphrase-needed' });
      expect(await belongings(scene), 'with no pass').toEqual(before);
    }
    expect((await (isGated ? asOwner() : withoutPass(asOwner))).refused ?? OK).toBe(row.owner);
    for (const secret of [scene.owner, scene.removed, scene.recovery, PASSPHRASE, passFor(url)])
      expect(server.output()).not.toContain(secret);
  });
});
