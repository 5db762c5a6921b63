// The interruptions that a server knows of and its tables cannot see. What follows is in table/outage.ts.
import type { Millis } from '../../table/game.ts';
import { FROZEN } from '../../table/outage.ts';
import { seatOf } from '../../table/state.ts';
import type { Clock } from '../time/clock.ts';
import type { CutOffPlayer } from './peers.ts';
import type { OnLoad, TableRegistry } from './registry.ts';
import type { Services } from './services.ts';

const TICK: Millis = 250;

/** A lone server notes that it is alive while any clock runs, so that it knows after a crash when that was. */
export async function noteAlive(registry: TableRegistry, { store, clock }: Services): Promise<void> {
  if (registry.all().some(({ table }) => table.wakeAt !== null)) await store.noteAlive(clock.now());
}

/** A lone server was down until it started. Among several servers, this does not apply: the others went on. */
export async function reportRestart({ store, clock }: Services): Promise<OnLoad> {
  const [stoppedAt, startedAt] = [await store.lastAlive(), clock.now()];
  return (table, lastEventAt) => {
    if (lastEventAt < startedAt) void table.reportInterruption(Math.max(stoppedAt, lastEventAt));
  };
}

/** A laptop that sleeps stops every game without a restart. */
export class FreezeWatch {
  #tickedAt: Millis | null = null;

  constructor(private readonly clock: Clock) {}

  /** Tables ask too: on waking, a move or a deadline may come before the next tick. */
  readonly frozenSince = (): Millis | null =>
    this.#tickedAt !== null && this.clock.now() - this.#tickedAt > FROZEN ? this.#tickedAt : null;

  /** Returns a function that stops watching. */
  start(registry: TableRegistry): () => void {
    let cancel: () => void;
    const tick = (): void => {
      const since = this.frozenSince();
      this.#tickedAt = this.clock.now();
      if (since !== null) for (const { table } of registry.all()) void table.reportInterruption(since);
      cancel = this.clock.schedule(tick, TICK);
    };
    tick();
    return () => {
      this.#tickedAt = null;
      cancel();
    };
  }
}

/** The players of a dead server lose time in finding another. Its spectators do not matter. */
export async function reportServerDeath(
  registry: TableRegistry,
  cutOff: readonly CutOffPlayer[],
): Promise<void> {
  const playersAt = new Map<string, CutOffPlayer[]>();
  for (const one of cutOff) playersAt.set(one.code, [...(playersAt.get(one.code) ?? []), one]);
  for (const [code, players] of playersAt) {
    const table = (await registry.load(code))?.table;
    const seated = players.find(({ player }) => table && seatOf(table.state, player) >= 0);
    if (seated) void table?.reportInterruption(seated.since);
  }
}
