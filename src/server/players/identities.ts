import { playerOf } from '../../protocol/player.ts';
import type { PlayerId } from '../../table/action.ts';
import type { Millis } from '../../table/game.ts';
import { isRefusal } from '../../table/refusal.ts';
import type { Report } from '../monitoring/report.ts';
import type { DeviceRemoved, Identity } from '../store/players/identity.ts';
import type { Store } from '../store/store.ts';
import type { Clock } from '../time/clock.ts';
import { inSlices } from '../time/slices.ts';

/** A device's last visit is written no more often than this. */
const SEEN_WITHIN: Millis = 12 * 3_600_000;

/** Told that its device now has other ids or another player, or has been removed. */
type Listener = (identity: Identity | DeviceRemoved) => void;

interface Watcher {
  known: Identity;
  readonly listener: Listener;
}

/** Turns tokens into players, and tells whatever stays open for a device when its player changes. */
export class Identities {
  readonly #watchers = new Map<PlayerId, Set<Watcher>>();
  readonly #toCheck = new Set<PlayerId>();
  #checking: Promise<void> = Promise.resolve();

  /** `announce` has the other servers call `recheck`. */
  constructor(
    private readonly services: { readonly store: Store; readonly clock: Clock; readonly report: Report },
    private readonly announce: (devices: readonly PlayerId[]) => void,
  ) {}

  /** The one way from a token to a player. Rejects if storage fails. */
  async identify(token: string): Promise<Identity | DeviceRemoved> {
    const { store, clock, report } = this.services;
    const identity = (await store.players.identities([playerOf(token)]))[0]!;
    if (!isRefusal(identity) && identity.seenAt !== null && clock.now() - identity.seenAt > SEEN_WITHIN) {
      // A full disk must not stop anyone from reading.
      await store.players.noteSeen(identity.device, clock.now()).catch(report);
    }
    return identity;
  }

  /** For a socket, which must close when its device is removed. Returns a function that stops watching. */
  watch(identity: Identity, listener: Listener): () => void {
    const { device } = identity;
    const watcher = { known: identity, listener };
    const watchers = this.#watchers.get(device) ?? new Set();
    this.#watchers.set(device, watchers.add(watcher));
    // It may have changed since the handshake read it.
    void this.recheck([device]);
    return () => {
      if (watchers.delete(watcher) && watchers.size === 0) this.#watchers.delete(device);
    };
  }

  /** To be called once a change to these devices, or to their player's ids, is stored. */
  changed(devices: readonly PlayerId[]): Promise<void> {
    this.announce(devices);
    return this.recheck(devices);
  }

  /** Reads these devices again, or else all that are watched, since news may be lost. It never rejects. */
  recheck(devices: Iterable<PlayerId> = this.#watchers.keys()): Promise<void> {
    for (const device of devices) if (this.#watchers.has(device)) this.#toCheck.add(device);
    // One check at a time, so that an older answer never follows a newer one.
    return (this.#checking = this.#checking.then(() => this.#check()).catch(this.services.report));
  }

  async #check(): Promise<void> {
    const waiting = [...this.#toCheck];
    this.#toCheck.clear();
    for await (const devices of inSlices(waiting)) {
      // A socket that opens during the query may know better than its answer.
      const watchers = devices.map((device) => [...(this.#watchers.get(device) ?? [])]);
      const identities = await this.services.store.players.identities(devices);
      for (const [index, identity] of identities.entries()) {
        for (const watcher of watchers[index]!) {
          if (this.#watchers.get(devices[index]!)?.has(watcher)) tell(watcher, identity);
        }
      }
    }
  }
}

function tell(watcher: Watcher, identity: Identity | DeviceRemoved): void {
  if (!isRefusal(identity)) {
    const { player, ids } = watcher.known;
    if (identity.player === player && identity.ids.join() === ids.join()) return;
    watcher.known = identity;
  }
  watcher.listener(identity);
}
