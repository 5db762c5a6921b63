// The ways in which a new table is stored. Each rejects if storage fails.
import { openTable, type TableSetup } from '../../table/decide.ts';
import type { Game } from '../../table/game.ts';
import { isRefusal, refuse, type Refusal } from '../../table/refusal.ts';
import type { Table } from '../../table/table.ts';
import type { NewTableWrite } from '../store/store.ts';
import type { Services } from './services.ts';
import { newTableWriteOf } from './writes.ts';

const PLAY_NOW: TableSetup = { settings: { listed: true, startAt: 2, botsAfter: 8 } };

export type Created = { readonly code: string } | Refusal;

/** `save` gives the code of the table to go to, or null if the new code is taken: another is then drawn. */
async function create(
  { clock }: Services,
  game: Game,
  setup: TableSetup,
  save: (write: NewTableWrite) => Promise<string | null>,
): Promise<Created> {
  const opened = openTable(game, setup, clock.now());
  if (isRefusal(opened)) return opened;
  for (;;) {
    const code = await save(newTableWriteOf(game, opened));
    if (code !== null) return { code };
  }
}

export function createTable(services: Services, game: Game, setup: TableSetup): Promise<Created> {
  return create(services, game, setup, async (write) =>
    (await services.store.create(write)) ? write.code : null,
  );
}

/** Holds a seat at a public table that is waiting, or else at a new one that bots will fill. */
export function playNow(services: Services, game: Game, rating?: number): Promise<Created> {
  return create(services, game, PLAY_NOW, (write) => services.store.holdSeat(write, rating));
}

/**
 * The table that follows a finished one. It starts by itself once the same people have sat down again.
 * `replaces` is an earlier one, which has expired.
 */
export async function createRematch(
  services: Services,
  table: Table,
  replaces: string | null,
): Promise<Created> {
  const { options, settings, occupants } = table.state;
  const again = { ...settings, listed: false, startAt: occupants.length, botsAfter: null };
  const created = await createTable(services, table.game, { options, settings: again, seats: occupants });
  if (isRefusal(created)) return created;
  await table.notify({ type: 'rematch', code: created.code, ...(replaces !== null && { replaces }) });
  const code = table.state.rematch;
  if (code === null || code === replaces) return refuse('storage-failed');
  // Of two that are created at once, the log names one.
  if (code !== created.code) await services.store.discard(created.code);
  return { code };
}
