import type { CodeOwner, Joined, LinkCode, Me, RecoveryCode } from '../../protocol/me.ts';
import { parsePlayerCode } from '../../protocol/player-code.ts';
import type { MeRefusal } from '../../protocol/refusals.ts';
import type { PlayerId } from '../../table/action.ts';
import type { Millis } from '../../table/game.ts';
import { isRefusal, refuse } from '../../table/refusal.ts';
import { MEGABYTE, type Limits } from '../limits/limits.ts';
import type { Pacer } from '../limits/pacer.ts';
import type { Quotas } from '../limits/quota.ts';
import type { NewCode } from '../store/players/codes.ts';
import { bytesIn, type Size, type StoredFact } from '../store/players/facts.ts';
import type { Identity } from '../store/players/identity.ts';
import type { Store } from '../store/store.ts';
import type { Clock } from '../time/clock.ts';
import { hashOfCode, newLinkCode, newRecoveryCode } from './codes.ts';
import type { Identities } from './identities.ts';
import { factOf, inBatches, makeSyncAnswer, type SyncRequest } from './stored-facts.ts';

/** A deletion is a fact too, so a full player has this much more room for those. */
const ROOM_FOR_DELETIONS = 1.1;
/** What a row and its indexes take beyond the fact itself, roughly. */
const ROW_BYTES = 200;

/** A device that asks, and the address under which its limits are counted. */
export interface Caller extends Identity {
  readonly address: string;
}

export interface PlayerServices {
  readonly store: Store;
  readonly clock: Clock;
  readonly limits: Limits;
  readonly quotas: Quotas;
  readonly pacer: Pacer;
  readonly identities: Identities;
}

/** What the routes under /api/me do, passkeys apart. It knows no HTTP. Each method rejects if storage fails. */
export class Players {
  constructor(private readonly services: PlayerServices) {}

  async describe(caller: Caller): Promise<Me> {
    const { players, passkeys, circleReader } = this.services.store;
    return {
      ...(await players.describe(caller)),
      passkeys: await passkeys.list(caller.player),
      circles: (await circleReader.circlesOf(caller.player)).map(({ id, name }) => ({ id, name })),
    };
  }

  makeLinkCode(caller: Caller): Promise<LinkCode | MeRefusal> {
    return this.#makeCode(caller, 'link', newLinkCode);
  }

  makeRecoveryCode(caller: Caller): Promise<RecoveryCode | MeRefusal> {
    return this.#makeCode(caller, 'recovery', newRecoveryCode);
  }

  peek(caller: Caller, code: string): Promise<CodeOwner | MeRefusal> {
    const { store, clock } = this.services;
    return this.#tryCode(caller, code, async (hash) => {
      const owner = await store.players.ownerOfCode(hash, caller.device, clock.now());
      if (!owner) return refuse('wrong-code');
      return {
        profile: owner.profile.map(factOf),
        isMine: owner.player === caller.player,
      };
    });
  }

  join(caller: Caller, code: string): Promise<Joined | MeRefusal> {
    const { store, clock, identities } = this.services;
    return this.#tryCode(caller, code, async (hash) => {
      const merged = await store.players.join(caller.device, hash, this.#room(), clock.now());
      if (isRefusal(merged)) return merged;
      await identities.changed(merged.changed);
      await this.#settleFacts(merged.player);
      return { player: merged.player };
    });
  }

  async removeDevice({ device }: Caller, id: PlayerId): Promise<object | MeRefusal> {
    const removed = await this.services.store.players.removeDevice(device, id);
    if (isRefusal(removed)) return removed;
    await this.services.identities.changed(removed.changed);
    return {};
  }

  async delete({ device }: Caller): Promise<object | MeRefusal> {
    const erased = await this.services.store.players.erase(device);
    if (isRefusal(erased)) return erased;
    await this.services.identities.changed(erased.changed);
    await this.#settleFacts(null);
    return {};
  }

  /** Gives the JSON of a `SyncAnswer`. */
  async sync(caller: Caller, { cursor, facts }: SyncRequest): Promise<Buffer | MeRefusal> {
    const { store, quotas, pacer } = this.services;
    const refusal = facts.length > 0 && (await this.#write(caller, facts));
    if (refusal) return refusal;
    return pacer.run(caller.address, async () => {
      const page = await store.players.readFacts(caller.player, cursor);
      if (page.facts.length > 0) await quotas.syncBytes.take(caller.address, bytesIn(page.facts));
      return makeSyncAnswer(page);
    });
  }

  /** A batch at a time, unless the player may be full: that refusal must leave nothing written. */
  async #write({ device, player, address }: Caller, facts: readonly StoredFact[]): Promise<MeRefusal | null> {
    const { store, clock, quotas, pacer } = this.services;
    if (await quotas.storedBytes.isSpent(address)) return refuse('too-many-facts');
    const room = this.#room(facts.every(({ body }) => body === 'null') ? ROOM_FOR_DELETIONS : 1);
    const batches = inBatches(facts);
    const size = { facts: facts.length, bytes: bytesIn(facts) };
    const isSplit = batches.length > 1 && (await store.players.hasRoom(player, size, room));
    for (const batch of isSplit ? batches : [facts]) {
      const written = await pacer.run(address, () =>
        store.players.writeFacts(device, batch, room, clock.now()),
      );
      if (isRefusal(written)) return written;
      await quotas.storedBytes.take(address, written.bytes + written.facts * ROW_BYTES);
    }
    return null;
  }

  /** Waits until the facts that are bound for this player have arrived, or with null, until deleted ones are gone. */
  async #settleFacts(player: PlayerId | null): Promise<void> {
    while (await this.services.store.players.settleLoosePage(player));
  }

  #room(factor = 1): Size {
    const { factsPerPlayer, megabytesPerPlayer } = this.services.limits;
    return { facts: factor * factsPerPlayer, bytes: factor * megabytesPerPlayer * MEGABYTE };
  }

  async #makeCode<Shown>(
    { device, address }: Caller,
    kind: 'link' | 'recovery',
    newCode: (now: Millis) => { shown: Shown; stored: NewCode },
  ): Promise<Shown | MeRefusal> {
    const { store, clock, quotas } = this.services;
    if (!(await quotas.newCodes.take(address))) return refuse('too-many-requests');
    const { shown, stored } = newCode(clock.now());
    const added = await store.players.addCode(device, kind, stored);
    return isRefusal(added) ? added : shown;
  }

  /** A try counts as wrong until it proves right, so that many at once cannot pass the limit. */
  async #tryCode<Answer extends object>(
    { address }: Caller,
    text: string,
    use: (hash: string) => Promise<Answer | MeRefusal>,
  ): Promise<Answer | MeRefusal> {
    const { wrongCodes } = this.services.quotas;
    if (!(await wrongCodes.take(address))) return refuse('too-many-wrong-codes');
    const code = parsePlayerCode(text);
    const answer = code === null ? refuse('wrong-code') : await use(hashOfCode(code));
    if (!('refused' in answer) || answer.refused !== 'wrong-code') await wrongCodes.giveBack(address);
    return answer;
  }
}
