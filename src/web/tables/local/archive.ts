// A finished local game becomes facts of each person who played it, so it follows them, and burdens no list of saves.
import * as v from 'valibot';
import { ALL_GAMES } from '../../../games/list.ts';
import type { Fact } from '../../../progress/fact.ts';
import { FINISHED, lineSchema, LOGS } from '../../../progress/finished-game.ts';
import { factOf, valueOf } from '../../../progress/kind.ts';
import { gameIdOf, resultOf, RESULTS } from '../../../progress/result.ts';
import type { TableEvent } from '../../../table/event.ts';
import { makeRecord } from '../../../table/record.ts';
import { isRefusal, refuse, type Refusal } from '../../../table/refusal.ts';
import { replay } from '../../../table/replay.ts';
import { digest } from '../../../table/secret.ts';
import { keepFacts, noteFact, readFacts, versionAfter } from '../../storage/facts.ts';
import type { PersonId } from '../../storage/people.ts';
import { changeSave, peopleOf, storedEvents, type Save } from './saves.ts';

/** The code of a game that was opened from a file starts so. It may be anyone's, so it gives no result. */
export const COPY_PREFIX = 'copy-';

/** A finished game's line and log, either of which may be missing or deleted. */
export async function archivedFacts(id: string, person: PersonId): Promise<(Fact | undefined)[]> {
  const read = async (key: string): Promise<Fact | undefined> =>
    (await readFacts(key, person, 1)).find((fact) => fact.key === key);
  return Promise.all([read(FINISHED.prefix + id), read(LOGS.prefix + id)]);
}

/** Writes a game's line and log, or deletes them with nulls. False if storage fails. */
export async function writeArchived(
  id: string,
  values: readonly unknown[],
  person: PersonId,
): Promise<boolean> {
  // With one version for both, no merge keeps one device's line and another's deletion of the log.
  const version = Math.max(...(await archivedFacts(id, person)).map((held) => versionAfter(held)));
  const facts = [FINISHED, LOGS].map(({ prefix }, i) => ({ key: prefix + id, version, value: values[i] }));
  return keepFacts(facts, person);
}

/** It is safe to repeat. Where storage fails, or the game is damaged, the save stays as it is. */
export async function archive(save: Save, events: readonly TableEvent[]): Promise<void> {
  const id = gameIdOf(save.code, events);
  const seated = [...peopleOf(save).entries()].flatMap(([seat, person]) =>
    person === null ? [] : { seat, person },
  );
  const held = await Promise.all(seated.map(({ person }) => archivedFacts(id, person)));
  const checked = replay(makeRecord(save, events, save.secret), ALL_GAMES);
  if (isRefusal(checked) || checked.states.at(-1)!.phase !== 'over') return;
  // A rematch adds an event to a game that has its results already.
  for (const { seat, person } of seated.filter(
    (_, i) => !held[i]![0] && !save.code.startsWith(COPY_PREFIX),
  )) {
    noteFact(factOf(RESULTS, id, resultOf(checked, seat), 0), person);
  }
  const { packLog } = await import('./packed-log.ts');
  const values = [
    { ...v.parse(lineSchema, save), updatedAt: resultOf(checked, 0).endedAt },
    packLog({ ...save, events }),
  ];
  for (const [i, { person }] of seated.entries()) {
    const log = held[i]![1]?.value;
    if (log !== null && log !== values[1] && !(await writeArchived(id, values, person))) return;
  }
  await changeSave(save.code, ({ updatedAt }) => ({ isArchived: updatedAt === save.updatedAt }));
}

export async function archiveSave(save: Save): Promise<void> {
  const events = await storedEvents(save.code, 0);
  if (events.length > 0) await archive(save, events);
}

/** The id of the first begun of this person's finished games with this code. An id stands for itself. */
export async function archivedId(code: string, person: PersonId): Promise<string | undefined> {
  const lines = await readFacts(FINISHED.prefix + (code.includes('.') ? code : `${code}.`), person);
  return lines.find(({ value }) => value !== null)?.key.slice(FINISHED.prefix.length);
}

type Archived = Pick<Save, 'game' | 'code' | 'commitment' | 'secret' | 'people'> & {
  events: readonly TableEvent[];
};

/** Its events are not yet checked. */
export async function findArchived(
  code: string,
  person: PersonId,
): Promise<Archived | Refusal<'no-such-game' | 'damaged-game'>> {
  const id = await archivedId(code, person);
  if (id === undefined) return refuse('no-such-game');
  const { unpackLog } = await import('./packed-log.ts');
  const log = unpackLog(valueOf(LOGS, (await archivedFacts(id, person))[1]) ?? '');
  if (!log) return refuse('damaged-game');
  const seat = valueOf(RESULTS, (await readFacts(RESULTS.prefix + id, person, 1))[0])?.seat ?? 0;
  const people = [...Array<null>(seat).fill(null), person];
  return { ...log, code, commitment: digest(log.secret), people };
}
