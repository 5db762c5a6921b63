// Writes tests/system/fixtures/tablee-2.db, with rows in every table: `npx tsx scripts/database-fixture.ts`.
// Once a version is released, its fixture is never written again.
import { createECDH, randomBytes } from 'node:crypto';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newToken, playerOf } from '../src/protocol/player.ts';
import { hashOfCode } from '../src/server/players/codes.ts';
import { Authenticator } from '../src/server/players/testing/authenticator.ts';
import { SITE, testPlayers } from '../src/server/players/testing/test-players.ts';
import { backUp } from '../src/server/store/backup.ts';
import { SCHEMA_VERSION } from '../src/server/store/schema.ts';
import { openSqlite } from '../src/server/store/sqlite.ts';
import { SYSTEM_CLOCK } from '../src/server/time/clock.ts';
import { DEVICES, FACTS, PASSKEY_ID, RECOVERY_CODE } from '../tests/testing/database-fixture.ts';
import { granted } from '../tests/testing/players.ts';

const fixture = (version: number): string => `tests/system/fixtures/tablee-${version}.db`;
const folder = mkdtempSync(join(tmpdir(), 'tablee-'));
const file = join(folder, 'tablee.db');
copyFileSync(fixture(SCHEMA_VERSION - 1), file);
const database = await openSqlite(file);
const server = await testPlayers({ database, clock: SYSTEM_CLOCK });
const { lost, phone, laptop } = DEVICES;
const now = Date.now();

const recovery = { hash: hashOfCode(RECOVERY_CODE), created_at: now, expires_at: null };
granted(await server.store.players.addCode(playerOf(lost), 'recovery', recovery));
granted(await server.syncFacts(lost, { cursor: null, facts: FACTS }));
for (const token of [phone, laptop])
  granted(await server.joinPlayer(token, granted(await server.makeLinkCode(lost)).code));
granted(await server.removeDevice(phone, playerOf(lost)));
const passkey = new Authenticator(SITE.origin, PASSKEY_ID);
granted(await server.addPasskey(phone, passkey.create(await server.passkeyCreationOptions(phone, 'Zoé'))));
granted(await server.passkeyRequestOptions(laptop));

// Another player, whose deletion was cut short.
const gone = newToken();
for (const key of ['result/a', 'result/b']) {
  const facts = Array.from({ length: 251 }, (_, index) => ({ key: key + index, version: 0, value: 0 }));
  granted(await server.syncFacts(gone, { cursor: null, facts }));
}
granted(await server.store.players.erase(playerOf(gone)));

// The subscription's host cannot exist, and the notification is never due.
const { db } = database;
const [own, browser] = [createECDH('prime256v1'), createECDH('prime256v1')];
const public_key = own.generateKeys('base64url');
await db
  .insertInto('push_keys')
  .values({ public_key, private_key: own.getPrivateKey('base64url'), created_at: now })
  .execute();
await db
  .insertInto('subscriptions')
  .values({
    device: playerOf(phone),
    endpoint: 'https://push.invalid/fixture',
    p256dh: browser.generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
    language: 'fr',
    subject: SITE.href,
    public_key,
    saved_at: now,
  })
  .execute();
const unseen = { kind: 'unseen', due_at: Number.MAX_SAFE_INTEGER, attempts: 0, done: '[]' } as const;
await db
  .insertInto('notifications')
  .values({ id: 'fixture', code: 'VCNSBN', n: 1, recipient: playerOf(lost), ...unseen })
  .execute();
const answered = { name: 'Bob', created_at: now, is_answered: 1 } as const;
await db
  .insertInto('invitations')
  .values({ code: 'GNGMQB', guest: playerOf(lost), sender: playerOf(newToken()), ...answered })
  .execute();

await server.close();
rmSync(fixture(SCHEMA_VERSION), { force: true });
await backUp(file, fixture(SCHEMA_VERSION));
rmSync(folder, { recursive: true });
