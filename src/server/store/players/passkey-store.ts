import { MAX_PASSKEYS, type Passkey } from '../../../protocol/me.ts';
import type { PlayerId } from '../../../table/action.ts';
import type { Millis } from '../../../table/game.ts';
import { refuse, type Refusal } from '../../../table/refusal.ts';
import type { Database, Schema } from '../schema.ts';
import { addCode, dropCodes, type NewCode } from './codes.ts';
import { asDevice, storedPlayer, withPlayers, type DeviceRemoved } from './identity.ts';

type PasskeyRow = Schema['passkeys'];

/** The queries about passkeys, and about the challenges that they answer. */
export class PasskeyStore {
  constructor(private readonly database: Database) {}

  async addChallenge(hash: string, expires_at: Millis): Promise<void> {
    await this.database.db.insertInto('challenges').values({ hash, expires_at }).execute();
  }

  /** True for only one of those who ask. */
  async takeChallenge(hash: string, now: Millis): Promise<boolean> {
    const challenge = this.database.db.deleteFrom('challenges').where('hash', '=', hash);
    return (await challenge.where('expires_at', '>', now).returning('hash').execute()).length > 0;
  }

  find(id: string): Promise<PasskeyRow | undefined> {
    return this.database.db.selectFrom('passkeys').selectAll().where('id', '=', id).executeTakeFirst();
  }

  /** The oldest first. */
  list(player: PlayerId): Promise<Passkey[]> {
    const passkeys = this.database.db.selectFrom('passkeys').select(['id', 'created_at as createdAt']);
    return passkeys.where('player', '=', player).orderBy('created_at').orderBy('id').execute();
  }

  add(
    device: PlayerId,
    passkey: Omit<PasskeyRow, 'player'>,
  ): Promise<Passkey | DeviceRemoved | Refusal<'bad-passkey' | 'too-many-passkeys'>> {
    return asDevice(this.database, device, async (db, identity) => {
      const { player } = identity;
      const held = await db.selectFrom('passkeys').select('id').where('player', '=', player).execute();
      if (held.length >= MAX_PASSKEYS) return refuse('too-many-passkeys');
      // An authenticator chooses its id, so a stranger's could name one that is taken.
      const added = await db
        .insertInto('passkeys')
        .values({ ...passkey, player })
        .onConflict((conflict) => conflict.doNothing())
        .returning(['id', 'created_at as createdAt'])
        .executeTakeFirst();
      if (!added) return refuse('bad-passkey');
      await storedPlayer(db, identity, passkey.created_at);
      return added;
    });
  }

  remove(device: PlayerId, id: string): Promise<object | DeviceRemoved | Refusal<'no-such-passkey'>> {
    return asDevice(this.database, device, async (db, { player }) => {
      const passkey = db.deleteFrom('passkeys').where('id', '=', id).where('player', '=', player);
      if (!(await passkey.returning('id').executeTakeFirst())) return refuse('no-such-passkey');
      await dropCodes(db, player, 'passkey');
      return {};
    });
  }

  /** Stores a code for the player of a passkey that has been checked. False if the passkey has gone meanwhile. */
  use(
    { id, public_key, counter }: Omit<PasskeyRow, 'player' | 'created_at'>,
    code: NewCode,
  ): Promise<boolean> {
    return withPlayers(
      this.database,
      async (db) => {
        const passkey = db.selectFrom('passkeys').select('player').where('id', '=', id);
        return {
          players: (await passkey.where('public_key', '=', public_key).execute()).map(({ player }) => player),
        };
      },
      async (db, { players: [player] }) => {
        if (player === undefined) return false;
        await db
          .updateTable('passkeys')
          .set({ counter })
          .where('id', '=', id)
          .where('counter', '<', counter)
          .execute();
        await addCode(db, { ...code, kind: 'passkey', player, made_by: null });
        return true;
      },
    );
  }
}
