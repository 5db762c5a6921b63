// The page's own storage and sync against the server's own store. Each device is a person in one fake IndexedDB.
import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { afterAll, expect, it, vi } from 'vitest';
import { SOLVES } from '../../src/progress/bests.ts';
import { RACES, triesAt } from '../../src/progress/daily-race.ts';
import { FINISHED, LOGS } from '../../src/progress/finished-game.ts';
import { PROFILE } from '../../src/progress/settings.ts';
import { newToken } from '../../src/protocol/player.ts';
import { testPlayers } from '../../src/server/players/testing/test-players.ts';

const items = new Map();
const storage = {
  getItem: (key) => items.get(key) ?? null,
  setItem: (key, text) => items.set(key, text),
  removeItem: (key) => items.delete(key),
};
vi.stubGlobal('localStorage', storage).stubGlobal('sessionStorage', storage);
vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal(
  'BroadcastChannel',
  class {
    postMessage() {}
  },
);
vi.useFakeTimers({ toFake: ['Date'] });
// Small pages, so that a few facts need several messages.
vi.mock('../../src/protocol/me.ts', async (real) => ({ ...(await real()), SYNC_FACTS: 4 }));

const { exchangeFacts } = await import('../../src/web/storage/fact-exchange.ts');
const { deleteFacts, forgetServer } = await import('../../src/web/storage/fact-database.ts');
const { keepFacts, loadFacts, note, readFacts, showStored, storePending } =
  await import('../../src/web/storage/facts.ts');
const { addPersonId } = await import('../../src/web/storage/people.ts');
const { writeArchived } = await import('../../src/web/tables/local/archive.ts');

const server = await testPlayers({ limits: { newCodesPerMinute: 1e6 } });
afterAll(() => server.close());

const LOST = { refused: 'unreachable' };
const newDevice = () => ({ person: addPersonId(), token: newToken(), sent: [] });

/** `faults` says what becomes of each message in turn. After the last, all arrive. */
async function sync(device, faults = [], host = server) {
  await storePending();
  const left = [...faults];
  async function send(request) {
    const fault = left.shift();
    device.sent.push(request);
    if (fault === 'request lost') return LOST;
    if (fault === 'repeated') await host.syncFacts(device.token, request);
    if (fault === 'an old one again')
      await host.syncFacts(device.token, device.sent[device.sent.length >> 1]);
    const answer = await host.syncFacts(device.token, request);
    return fault === 'answer lost' ? LOST : answer;
  }
  return exchangeFacts(device.person, send, (news) => showStored(device.person, news));
}

async function link(from, to, isRepeated = false) {
  const { code } = await server.makeLinkCode(to.token);
  for (let i = 0; i <= Number(isRepeated); i++)
    expect(await server.joinPlayer(from.token, code)).toHaveProperty('player');
}

const on = fc.nat(2);
const faults = fc.array(
  fc.constantFrom('none', 'request lost', 'answer lost', 'repeated', 'an old one again'),
  { maxLength: 4 },
);
const deed = (type, rest = {}) => fc.record({ type: fc.constant(type), on, ...rest });
const deeds = fc.array(
  fc.oneof(
    deed('finish a game'),
    deed('solve', { card: fc.nat(3) }),
    deed('race', { day: fc.constantFrom('2027-01-30', '2027-01-31') }),
    deed('rename'),
    deed('delete', { which: fc.nat() }),
    deed('link', { to: on, isRepeated: fc.boolean() }),
    { weight: 3, arbitrary: deed('sync', { faults }) },
    deed('sync in two tabs', { faults }),
  ),
  { maxLength: 40, size: 'max' },
);

const LINE = { game: 'dice', code: 'x', updatedAt: 0, players: ['Zoé'], scores: [7], winners: [0] };
const TRY = { times: [], spent: 0, isOnTime: true, code: null, friend: null };

it('ends any plays, deletions, links and syncs on three devices with the same progress on all, and all of it', async () => {
  const property = fc.asyncProperty(deeds, async (list) => {
    const devices = [newDevice(), newDevice(), newDevice()];
    // What one person with one notebook would have written down.
    const truth = { games: [], deleted: new Set(), solves: {}, firstTries: {}, name: undefined };
    for (const [step, { type, on, ...how }] of list.entries()) {
      const [device, at] = [devices[on], 1e12 + 1000 * step];
      const { person } = device;
      vi.setSystemTime(at);
      if (type === 'finish a game') {
        truth.games.push(`game-${step}`);
        await keepFacts([{ key: `result/game-${step}`, version: 0, value: { step } }], person);
        await writeArchived(`game-${step}`, [LINE, 'log'], person);
      } else if (type === 'solve') {
        truth.solves[how.card] ??= step;
        note(SOLVES, String(how.card), { at, pieces: 3, difficulty: 9, time: step }, { person });
      } else if (type === 'race' && triesAt(await loadFacts(RACES, person), how.day).length === 0) {
        truth.firstTries[how.day] ??= at;
        note(RACES, `${how.day}/${9 - on}`, { ...TRY, begunAt: at }, { person });
      } else if (type === 'rename') {
        await loadFacts(PROFILE, person);
        note(PROFILE, 'name', (truth.name = `Name ${step}`), { person });
      } else if (type === 'delete') {
        const known = [...(await loadFacts(FINISHED, person)).keys()];
        const id = known[how.which % known.length];
        if (id) await writeArchived(id, [null, null], person).then(() => truth.deleted.add(id));
      } else if (type === 'link') await link(device, devices[how.to], how.isRepeated);
      else if (type === 'sync') await sync(device, how.faults);
      else if (type === 'sync in two tabs') await Promise.all([sync(device, how.faults), sync(device)]);
    }
    await link(devices[0], devices[1]);
    await link(devices[2], devices[1]);
    for (const device of [...devices, ...devices]) expect(await sync(device)).toBeNull();

    const kept = truth.games.filter((id) => !truth.deleted.has(id)).sort();
    for (const { person } of devices) {
      expect(await readFacts('', person)).toEqual(await readFacts('', devices[0].person));
      const [races, solves] = [await loadFacts(RACES, person), await loadFacts(SOLVES, person)];
      expect({
        results: (await readFacts('result/', person)).length,
        lines: [...(await loadFacts(FINISHED, person)).keys()].sort(),
        logs: [...(await loadFacts(LOGS, person)).keys()].sort(),
        solves: Object.fromEntries([...solves].map(([card, { time }]) => [card, time])),
        firstTries: Object.fromEntries(
          Object.keys(truth.firstTries).map((day) => [day, triesAt(races, day)[0][1].begunAt]),
        ),
        name: (await loadFacts(PROFILE, person)).get('name'),
      }).toEqual({
        results: truth.games.length,
        lines: kept,
        logs: kept,
        solves: truth.solves,
        firstTries: truth.firstTries,
        name: truth.name,
      });
    }
    for (const { person } of devices) await deleteFacts(person);
  });
  await fc.assert(property, { seed: 13, numRuns: 150 });
});

const results = (count, from = 0) =>
  Array.from({ length: count }, (_, i) => ({ key: `result/${from + i}`, version: 0, value: i }));

it('asks once, and sends nothing, when nothing is new', async () => {
  const device = newDevice();
  await keepFacts(results(10), device.person);
  await sync(device);
  device.sent.length = 0;
  await sync(device);
  expect(device.sent).toEqual([{ cursor: expect.any(String), facts: [] }]);
});

it.each([
  ['has lost its facts', async () => {}],
  ['is new to it', (device) => forgetServer(device.person)],
])('sends everything again to a server that %s', async (_, prepare) => {
  const [device, other] = [newDevice(), await testPlayers()];
  await keepFacts(results(10), device.person);
  await sync(device);
  await prepare(device);
  expect(await sync(device, [], other)).toBeNull();
  expect((await other.fetchMe(device.token)).stored.facts).toBe(10);
  await other.close();
});

it('holds back a fact that no server would take, and sends the others', async () => {
  const device = newDevice();
  const refused = [
    { key: 'log/huge', version: 0, value: 'x'.repeat(300_000) },
    { key: 'log/deep', version: 0, value: JSON.parse('['.repeat(17) + ']'.repeat(17)) },
    { key: 'log/no spaces', version: 0, value: 1 },
  ];
  await keepFacts([...refused, ...results(3)], device.person);
  expect(await sync(device)).toBeNull();
  expect((await server.fetchMe(device.token)).stored.facts).toBe(3);
});

it('still hears and deletes when its player is full, and says so', async () => {
  const [device, host] = [newDevice(), await testPlayers({ limits: { factsPerPlayer: 8 } })];
  await keepFacts(results(8), device.person);
  await sync(device, [], host);
  await keepFacts([...results(5, 100), { key: 'result/7', version: 1, value: null }], device.person);
  await host.syncFacts(device.token, { cursor: null, facts: [{ key: 'result/0', version: 1, value: 9 }] });
  expect(await sync(device, [], host)).toEqual({ refused: 'player-full' });
  expect(device.sent.at(-1).facts).toEqual([{ key: 'result/7', version: 1, value: null }]);
  expect(await readFacts('result/0', device.person)).toEqual([{ key: 'result/0', version: 1, value: 9 }]);
  await host.close();
});
