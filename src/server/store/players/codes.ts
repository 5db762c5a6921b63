// Link and recovery codes. Only their hashes come here.
import type { Kysely } from 'kysely';
import type { PlayerId } from '../../../table/action.ts';
import type { Millis } from '../../../table/game.ts';
import type { Schema } from '../schema.ts';
import type { CodeKind } from './schema.ts';

/** Of each kind, for one player. A player has several recovery codes only by merging with others that had one. */
const MAX_CODES = 20;

export type CodeRow = Schema['codes'];
export type NewCode = Pick<CodeRow, 'hash' | 'created_at' | 'expires_at'>;

/** A code that was used is still good for the device that used it, whose answer may have been lost. */
export async function usableCode(
  db: Kysely<Schema>,
  hash: string,
  device: PlayerId,
  now: Millis,
): Promise<CodeRow | undefined> {
  const code = await db.selectFrom('codes').selectAll().where('hash', '=', hash).executeTakeFirst();
  return code && (code.expires_at ?? Infinity) > now && (code.used_by ?? device) === device
    ? code
    : undefined;
}

export async function dropOldestCodes(
  db: Kysely<Schema>,
  player: PlayerId,
  kind: CodeKind,
  room = 0,
): Promise<void> {
  const codes = db.selectFrom('codes').select('hash').where('player', '=', player).where('kind', '=', kind);
  for (const { hash } of (await codes.orderBy('created_at', 'desc').execute()).slice(MAX_CODES - room)) {
    await db.deleteFrom('codes').where('hash', '=', hash).execute();
  }
}

export async function dropCodes(db: Kysely<Schema>, player: PlayerId, kind: CodeKind): Promise<void> {
  await db.deleteFrom('codes').where('player', '=', player).where('kind', '=', kind).execute();
}

export async function addCode(db: Kysely<Schema>, code: Omit<CodeRow, 'used_by'>): Promise<void> {
  if (code.kind === 'recovery') await dropCodes(db, code.player, code.kind);
  else await dropOldestCodes(db, code.player, code.kind, 1);
  await db
    .insertInto('codes')
    .values({ ...code, used_by: null })
    .execute();
}
