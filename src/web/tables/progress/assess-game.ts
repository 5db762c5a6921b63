import { factOf } from '../../../progress/kind.ts';
import { measureOf } from '../../../progress/level/measures.ts';
import { gameIdOf, type Result } from '../../../progress/result.ts';
import { makeRecord, type GameRecord } from '../../../table/record.ts';
import { isRefusal, type Refusal } from '../../../table/refusal.ts';
import { loadUi } from '../../games/list.ts';
import { noteFact } from '../../storage/facts.ts';
import type { PersonId } from '../../storage/people.ts';
import { recordAt } from '../history/records.ts';
import { replayAny } from '../history/replay-any.ts';
import { findArchived } from '../local/archive.ts';

/** Asking again would give the same answer. */
const LOST = ['no-such-table', 'damaged-game'];

async function archivedRecord(id: string, { code }: Result, person: PersonId): Promise<GameRecord | Refusal> {
  const found = await findArchived(id, person);
  return isRefusal(found) ? found : makeRecord({ ...found, code }, found.events, found.secret);
}

/** Keeps what a finished game says of its player's level. False if that cannot be had now. */
export async function assessGame(
  game: string,
  person: PersonId,
  id: string,
  result: Result,
  isLocal: boolean,
): Promise<boolean> {
  const record = await (isLocal ? archivedRecord(id, result, person) : recordAt('t', result.code));
  if (isRefusal(record) && !LOST.includes(record.refused)) return false;
  const checked = isRefusal(record) ? record : replayAny(record);
  if (isRefusal(checked) && checked.refused === 'newer-record') return false;
  // A server may have given the code to another game since.
  const replay = !isRefusal(checked) && gameIdOf(result.code, checked.events) === id ? checked : null;
  const { parts } = await (await loadUi(game)).progress!();
  const value = await parts.assess(result, replay);
  if (isRefusal(value)) return false;
  noteFact(factOf(measureOf(game)!.kind, id, value, 0), person);
  return true;
}
