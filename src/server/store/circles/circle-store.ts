import type { Kysely } from 'kysely';
import { MAX_CIRCLES, MAX_MEMBERS } from '../../../protocol/circle.ts';
import type { CircleRefusal } from '../../../protocol/refusals.ts';
import type { PlayerId } from '../../../table/action.ts';
import type { Millis } from '../../../table/game.ts';
import { refuse, type Refusal } from '../../../table/refusal.ts';
import { asDevice, storedPlayer, type Identity } from '../players/identity.ts';
import type { Database, Schema } from '../schema.ts';
import { dropMembers, lockCircles, membershipsOf, membersOf } from './membership.ts';
import type { CircleRow, MemberRow } from './schema.ts';

type Changed<T = object> = Promise<T | Refusal<CircleRefusal | 'device-removed'>>;
type Work<T = object> = (db: Kysely<Schema>, identity: Identity) => Changed<T>;
type MemberWork = (db: Kysely<Schema>, asker: PlayerId, members: readonly MemberRow[]) => Changed;

/** Someone who is about to be a member. */
interface Newcomer {
  readonly device: PlayerId;
  readonly name: string;
  readonly now: Millis;
}

async function addMember(
  db: Kysely<Schema>,
  circle: string,
  identity: Identity,
  { name, now }: Newcomer,
): Changed<{ id: string }> {
  const members = await membersOf(db, circle);
  if (members.some(({ player }) => player === identity.player)) return { id: circle };
  if (members.length >= MAX_MEMBERS) return refuse('circle-full');
  if ((await membershipsOf(db, identity.player)).length >= MAX_CIRCLES) return refuse('too-many-circles');
  const { id: player } = await storedPlayer(db, identity, now);
  const n = (members.at(-1)?.n ?? 0) + 1;
  await db.insertInto('circle_members').values({ circle, player, n, name, is_muted: 0 }).execute();
  return { id: circle };
}

/** The queries that change circles. Each checks the asker's right in the transaction that uses it. */
export class CircleStore {
  constructor(private readonly database: Database) {}

  create(circle: CircleRow, maker: Newcomer): Changed<{ id: string }> {
    return this.#change(maker.device, async (db, identity) => {
      const added = await addMember(db, circle.id, identity, maker);
      if ('id' in added) await db.insertInto('circles').values(circle).execute();
      return added;
    });
  }

  /** A member who joins again changes nothing. */
  join(secret: string, newcomer: Newcomer): Changed<{ id: string }> {
    return this.#change(newcomer.device, async (db, identity) => {
      const circle = await db
        .selectFrom('circles')
        .select('id')
        .where('secret', '=', secret)
        .executeTakeFirst();
      return circle ? addMember(db, circle.id, identity, newcomer) : refuse('no-such-link');
    });
  }

  leave(device: PlayerId, circle: string): Changed {
    return this.#asMember(device, circle, async (db, asker) => {
      await dropMembers(db, circle, [asker]);
      return {};
    });
  }

  mute(device: PlayerId, circle: string, isMuted: boolean): Changed {
    return this.#asMember(device, circle, async (db, asker) => {
      const update = db.updateTable('circle_members').set({ is_muted: isMuted ? 1 : 0 });
      await update.where('circle', '=', circle).where('player', '=', asker).execute();
      return {};
    });
  }

  update(
    device: PlayerId,
    circle: string,
    change: Pick<CircleRow, 'name'> | Pick<CircleRow, 'secret'>,
  ): Changed {
    return this.#asKeeper(device, circle, async (db) => {
      await db.updateTable('circles').set(change).where('id', '=', circle).execute();
      return {};
    });
  }

  /** The link changes too. Barring the player would not do, since anyone can make a new token. */
  removeMember(device: PlayerId, circle: string, removed: PlayerId, secret: string): Changed {
    return this.#asKeeper(device, circle, async (db, _asker, members) => {
      if (!members.some(({ player }) => player === removed)) return refuse('no-such-member');
      await dropMembers(db, circle, [removed]);
      await db.updateTable('circles').set({ secret }).where('id', '=', circle).execute();
      return {};
    });
  }

  delete(device: PlayerId, circle: string): Changed {
    return this.#asKeeper(device, circle, async (db, _asker, members) => {
      const everyone = members.map(({ player }) => player);
      await dropMembers(db, circle, everyone);
      return {};
    });
  }

  #change<T>(device: PlayerId, work: Work<T>): Changed<T> {
    return asDevice(this.database, device, async (db, identity) => {
      await lockCircles(this.database, db);
      return work(db, identity);
    });
  }

  /** Anyone else is refused alike, whether the circle exists or not. */
  #asMember(device: PlayerId, circle: string, work: MemberWork): Changed {
    return this.#change(device, async (db, { player: asker }) => {
      const members = await membersOf(db, circle);
      const isMember = members.some(({ player }) => player === asker);
      return isMember ? work(db, asker, members) : refuse('no-such-circle');
    });
  }

  #asKeeper(device: PlayerId, circle: string, work: MemberWork): Changed {
    return this.#asMember(device, circle, async (db, asker, members) =>
      members[0]!.player === asker ? work(db, asker, members) : refuse('not-keeper'),
    );
  }
}
