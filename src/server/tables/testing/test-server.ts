import { onTestFinished } from 'vitest';
import { dice } from '../../../games/dice/game.ts';
import { ubongo } from '../../../games/ubongo/game.ts';
import { wallTime } from '../../../table/clock.ts';
import { DEFAULT_LIMITS } from '../../limits/limits.ts';
import { openSqlite } from '../../store/sqlite.ts';
import { SqlStore } from '../../store/store.ts';
import { FakeClock } from '../../time/testing/fake-clock.ts';
import { createTable } from '../create.ts';
import { readEvents } from '../log.ts';
import { FreezeWatch } from '../outages.ts';
import { NO_PEERS } from '../peers.ts';
import { TableRegistry } from '../registry.ts';
import { Upkeep } from '../upkeep.ts';
import { testServices } from './test-services.ts';

/** A server's tables with no network, on a database in memory and a clock that moves only when told to. */
export async function testServer(peers = {}) {
  const clock = new FakeClock();
  const store = new SqlStore(await openSqlite(':memory:'));
  onTestFinished(() => store.close());
  const errors = [];
  const freezes = new FreezeWatch(clock);
  const services = {
    ...testServices(store, clock),
    frozenSince: freezes.frozenSince,
    peers: { ...NO_PEERS, ...peers },
    report: (error) => errors.push(error),
  };
  const registry = new TableRegistry(services);
  let ids = 0;
  const send = ({ table }, player, action) => table.submit(player, { id: `c${ids++}`, action });

  /** Ann and Bob are connected and seated. */
  async function lobby(game = dice, setup = {}) {
    const loaded = await registry.load((await createTable(services, game, setup)).code);
    for (const name of ['ann', 'bob']) {
      loaded.presence.connect(name);
      await send(loaded, name, { type: 'sit', name, entropy: '' });
    }
    return loaded;
  }

  return {
    clock,
    store,
    services,
    registry,
    errors,
    freezes,
    upkeep: new Upkeep(registry, services, DEFAULT_LIMITS),
    send,
    lobby,
    /** A dice game with no time limit, which waits for a person. */
    async slowGame() {
      const loaded = await lobby(dice, { settings: { startAt: 2, clock: null } });
      await clock.advance(120_000);
      return loaded;
    },
    /** The cards have just been revealed, with 30 seconds of sand. */
    async race() {
      const loaded = await lobby(ubongo, { options: { timer: 30 } });
      await send(loaded, 'ann', { type: 'start' });
      await send(loaded, 'ann', { type: 'move', seat: 0, move: { type: 'draw', colour: 'red' } });
      await send(loaded, 'bob', { type: 'move', seat: 1, move: { type: 'draw', colour: 'blue' } });
      await clock.advance(loaded.table.wakeAt - clock.now());
      return loaded;
    },
    sandLeft({ table }) {
      const view = table.view();
      return wallTime(view.clock, view.play.sand.until) - clock.now();
    },
    /** The types of the events stored after number `n`. */
    eventsAfter: async (code, n) => (await readEvents(store, code, n)).map(({ type }) => type),
  };
}
