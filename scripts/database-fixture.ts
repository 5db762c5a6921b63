// Writes the fixture of the database's latest version, with rows in every table: `npx tsx scripts/database-fixture.ts`.
// It adds to that of the version before. Once a version is released, its fixture is never written again.
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { backUp } from '../src/server/store/backup.ts';
import { SCHEMA_VERSION } from '../src/server/store/schema.ts';
import { openSqlite } from '../src/server/store/sqlite.ts';
import { SqlStore } from '../src/server/store/store.ts';
import { testServices } from '../src/server/tables/testing/test-services.ts';
import { SYSTEM_CLOCK } from '../src/server/time/clock.ts';
import { fillCircles } from '../tests/testing/circle-fixture.ts';
import { fillTournament } from '../tests/testing/tournament-fixture.ts';

const fixture = (version: number): string => `tests/system/fixtures/tablee-${version}.db`;
const folder = mkdtempSync(join(tmpdir(), 'tablee-'));
const file = join(folder, 'tablee.db');
copyFileSync(fixture(SCHEMA_VERSION - 1), file);
const store = new SqlStore(await openSqlite(file));

await fillCircles(store);
const tournament = await fillTournament(testServices(store, SYSTEM_CLOCK));
writeFileSync('tests/system/fixtures/tournament-3.json', `${JSON.stringify(tournament)}\n`);

await store.close();
rmSync(fixture(SCHEMA_VERSION), { force: true });
await backUp(file, fixture(SCHEMA_VERSION));
rmSync(folder, { recursive: true });
