import type { Kysely } from 'kysely';
import { PROFILE_KEYS } from '../../../progress/fact.ts';
import type { Me } from '../../../protocol/me.ts';
import type { PlayerId } from '../../../table/action.ts';
import type { Millis } from '../../../table/game.ts';
import { refuse, type Refusal } from '../../../table/refusal.ts';
import type { Database, Schema } from '../schema.ts';
import { addCode, usableCode, type NewCode } from './codes.ts';
import { readPage, type FactPage } from './fact-pages.ts';
import { bytesIn, changesTo, writeChanges, type Size, type StoredFact } from './facts.ts';
import {
  asDevice,
  identitiesOf,
  playerRow,
  storedPlayer,
  type DeviceRemoved,
  type Identity,
} from './identity.ts';
import { join } from './join.ts';
import { settleLoosePage } from './loose-facts.ts';
import { erasePlayer, removeDevices } from './removal.ts';

/** The devices whose sockets must learn of a change. */
interface Changed {
  readonly changed: readonly PlayerId[];
}

/** Whether any device, recovery code or passkey still leads to the player. */
async function isReachable(db: Kysely<Schema>, player: PlayerId): Promise<boolean> {
  const ways = db
    .selectFrom('devices')
    .select('player')
    .where('player', '=', player)
    .where('is_removed', '=', 0)
    .unionAll(
      db.selectFrom('codes').select('player').where('player', '=', player).where('kind', '=', 'recovery'),
    )
    .unionAll(db.selectFrom('passkeys').select('player').where('player', '=', player));
  return (await ways.execute()).length > 0;
}

/** The queries about players. Like the store's others, they take and give plain data. */
export class PlayerStore {
  constructor(private readonly database: Database) {}

  identities(devices: readonly PlayerId[]): Promise<(Identity | DeviceRemoved)[]> {
    return identitiesOf(this.database, this.database.db, devices);
  }

  /** Whether anything is stored of this device, if only a seat. */
  async knows(device: PlayerId): Promise<boolean> {
    const { db } = this.database;
    const traces = db
      .selectFrom('devices')
      .select('id')
      .where('id', '=', device)
      .unionAll(db.selectFrom('seats').select('player as id').where('player', '=', device))
      .unionAll(db.selectFrom('tournament_people').select('player as id').where('player', '=', device))
      .unionAll(db.selectFrom('subscriptions').select('device as id').where('device', '=', device))
      .unionAll(db.selectFrom('invitations').select('guest as id').where('guest', '=', device));
    return (await traces.limit(1).execute()).length > 0;
  }

  async noteSeen(device: PlayerId, now: Millis): Promise<void> {
    const update = this.database.db.updateTable('devices').set({ seen_at: now });
    await update.where('id', '=', device).where('is_removed', '=', 0).execute();
  }

  async describe({ player, device }: Identity): Promise<Omit<Me, 'passkeys' | 'circles'>> {
    const { db } = this.database;
    const stored = await db
      .selectFrom('devices')
      .select(['id', 'linked_at as linkedAt', 'seen_at as seenAt'])
      .where('player', '=', player)
      .where('is_removed', '=', 0)
      .orderBy('linked_at')
      .orderBy('id')
      .execute();
    const devices = stored.length > 0 ? stored : [{ id: device, linkedAt: null, seenAt: null }];
    const codes = db.selectFrom('codes').select('created_at').where('player', '=', player);
    const recovery = await codes
      .where('kind', '=', 'recovery')
      .orderBy('created_at', 'desc')
      .executeTakeFirst();
    const { facts = 0, bytes = 0 } = (await playerRow(db, player)) ?? {};
    return {
      player,
      devices: devices.map((one) => ({ ...one, current: one.id === device })),
      recoveryAt: recovery?.created_at ?? null,
      stored: { facts, bytes },
    };
  }

  addCode(device: PlayerId, kind: 'link' | 'recovery', code: NewCode): Promise<object | DeviceRemoved> {
    return asDevice(this.database, device, async (db, identity) => {
      const { id } = await storedPlayer(db, identity, code.created_at);
      await addCode(db, { ...code, kind, player: id, made_by: kind === 'link' ? device : null });
      return {};
    });
  }

  /** Undefined where the device could not join by this code. */
  async ownerOfCode(
    hash: string,
    device: PlayerId,
    now: Millis,
  ): Promise<{ player: PlayerId; profile: StoredFact[] } | undefined> {
    const { db } = this.database;
    const code = await usableCode(db, hash, device, now);
    if (!code) return undefined;
    const profile = await db
      .selectFrom('facts')
      .select(['key', 'version', 'bytes', 'body'])
      .where('fact_set', '=', db.selectFrom('players').select('fact_set').where('id', '=', code.player))
      .where('key', 'in', PROFILE_KEYS)
      .orderBy('key')
      .execute();
    return { player: code.player, profile };
  }

  join(device: PlayerId, hash: string, limit: Size, now: Millis): ReturnType<typeof join> {
    return join(this.database, device, hash, limit, now);
  }

  /** A player to whom nothing leads any more is deleted. */
  removeDevice(
    device: PlayerId,
    removed: PlayerId,
  ): Promise<Changed | DeviceRemoved | Refusal<'no-such-device'>> {
    return asDevice(this.database, device, async (db, identity) => {
      if (!identity.ids.includes(removed)) return refuse('no-such-device');
      await removeDevices(db, [removed]);
      if (!(await isReachable(db, identity.player))) await erasePlayer(this.database, db, identity);
      return { changed: [removed] };
    });
  }

  erase(device: PlayerId): Promise<Changed | DeviceRemoved> {
    return asDevice(this.database, device, async (db, identity) => {
      await erasePlayer(this.database, db, identity);
      return { changed: identity.ids };
    });
  }

  /** Writes all of those that replace what is held, or none. Gives their size. */
  writeFacts(
    device: PlayerId,
    facts: readonly StoredFact[],
    limit: Size,
    now: Millis,
  ): Promise<Size | DeviceRemoved | Refusal<'player-full'>> {
    return asDevice(this.database, device, async (db, identity) => {
      const row = await storedPlayer(db, identity, now);
      const changes = await changesTo(this.database, db, row.fact_set, facts);
      const { growth } = changes;
      const overflows = (part: keyof Size): boolean =>
        growth[part] > 0 && row[part] + growth[part] > limit[part];
      if (overflows('facts') || overflows('bytes')) return refuse('player-full');
      await writeChanges(this.database, db, row, changes);
      return { facts: changes.facts.length, bytes: bytesIn(changes.facts) };
    });
  }

  /** Whether the player could grow by this much. */
  async hasRoom(player: PlayerId, growth: Size, limit: Size): Promise<boolean> {
    const { facts = 0, bytes = 0 } = (await playerRow(this.database.db, player)) ?? {};
    return facts + growth.facts <= limit.facts && bytes + growth.bytes <= limit.bytes;
  }

  readFacts(player: PlayerId, cursor: string | null): Promise<FactPage> {
    return readPage(this.database.db, player, cursor);
  }

  /** False once there is none left. */
  settleLoosePage(player?: PlayerId | null): Promise<boolean> {
    return settleLoosePage(this.database, player);
  }

  /** Codes and challenges whose time is over are refused already. This frees their room. */
  async deleteExpired(now: Millis): Promise<void> {
    await this.database.db.deleteFrom('codes').where('expires_at', '<=', now).execute();
    await this.database.db.deleteFrom('challenges').where('expires_at', '<=', now).execute();
  }
}
