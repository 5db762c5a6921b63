import { isRefusal, refuse } from '../../../table/refusal.ts';
import { DEFAULT_LIMITS } from '../../limits/limits.ts';
import { Pacer } from '../../limits/pacer.ts';
import { quotasOf } from '../../limits/quota.ts';
import { openSqlite } from '../../store/sqlite.ts';
import { SqlStore } from '../../store/store.ts';
import { FakeClock } from '../../time/testing/fake-clock.ts';
import { Identities } from '../identities.ts';
import { Passkeys } from '../passkeys.ts';
import { Players } from '../players.ts';
import { parseSyncRequest } from '../stored-facts.ts';

export const SITE = new URL('https://games.example');

/**
 * The routes under /api/me with no HTTP, by default on a database in memory. Each call has the name and the answers of
 * its twin in client/me.ts, and takes the token first. Call `close` at the end.
 */
export async function testPlayers({
  database = undefined,
  limits: changes = {},
  clock = new FakeClock(),
} = {}) {
  database ??= await openSqlite(':memory:');
  const store = new SqlStore(database);
  const limits = { ...DEFAULT_LIMITS, ...changes };
  const report = (error) => {
    throw error;
  };
  const identities = new Identities({ store, clock, report }, () => undefined);
  const services = {
    store,
    clock,
    limits,
    identities,
    pacer: new Pacer(clock, 1),
    quotas: quotasOf(clock, limits),
  };
  const [players, passkeys] = [new Players(services), new Passkeys(services)];
  const route =
    (answer) =>
    async (token: string, ...args) => {
      const identity = await identities.identify(token);
      const caller = { ...identity, address: 'test' };
      return isRefusal(identity) ? identity : answer(caller, ...JSON.parse(JSON.stringify(args)));
    };
  return {
    clock,
    database,
    store,
    identities,
    close: () => store.close(),
    fetchMe: route((caller) => players.describe(caller)),
    makeLinkCode: route((caller) => players.makeLinkCode(caller)),
    makeRecoveryCode: route((caller) => players.makeRecoveryCode(caller)),
    peekCode: route((caller, code) => players.peek(caller, code)),
    joinPlayer: route((caller, code) => players.join(caller, code)),
    removeDevice: route((caller, id) => players.removeDevice(caller, id)),
    deletePlayer: route((caller) => players.delete(caller)),
    syncFacts: route(async (caller, request) => {
      const parsed = parseSyncRequest(Buffer.from(JSON.stringify(request)));
      const answer = parsed === null ? refuse('bad-message') : await players.sync(caller, parsed);
      return isRefusal(answer) ? answer : JSON.parse(answer.toString());
    }),
    passkeyCreationOptions: route((caller, name) => passkeys.creationOptions(caller, SITE, name)),
    addPasskey: route((caller, response) => passkeys.add(caller, SITE, response)),
    removePasskey: route((caller, id) => passkeys.remove(caller, id)),
    passkeyRequestOptions: route((caller) => passkeys.requestOptions(caller, SITE)),
    checkPasskey: route((caller, response) => passkeys.check(caller, SITE, response)),
  };
}
