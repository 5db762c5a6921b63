// Between a person on this device and a player's file.
import { checkRecord } from '../../../notation/record.ts';
import type { PlayerFile } from '../../../notation/player-file.ts';
import { factSchema, type Fact } from '../../../progress/fact.ts';
import { FINISHED, LOGS } from '../../../progress/finished-game.ts';
import { OWN_DICE, PROFILE } from '../../../progress/settings.ts';
import { makeRecord } from '../../../table/record.ts';
import { isRefusal } from '../../../table/refusal.ts';
import * as v from 'valibot';
import { EXPORTED } from '../../games/exported.ts';
import { storedFacts } from '../../storage/fact-database.ts';
import { keepFacts, readFacts, storePending, versionAfter } from '../../storage/facts.ts';
import { me, nameFor, type PersonId } from '../../storage/people.ts';
import { storedText, storeText } from '../../storage/stored.ts';
import { loadLog, LocalLog } from '../../tables/local/log.ts';
import { dropOvertakenSaves } from '../../tables/local/overtaken.ts';
import { findSave, listSaves, peopleOf } from '../../tables/local/saves.ts';

const TOOLS = ['plans', ...EXPORTED.ofDevice];
const OWN = [...EXPORTED.ofPerson, 'drafts'];
/** So many facts are stored at a time, which keeps the page alive. */
const BATCH = 1000;

/** Each value's name in a file, and on this device. The token is not among them: a file may be left lying about. */
const valueNames = (person: PersonId): [string, string][] =>
  [...TOOLS, ...OWN].map((name) => [name, OWN.includes(name) ? nameFor(person, name) : name]);

function valuesOf(person: PersonId): PlayerFile['values'] {
  const values: PlayerFile['values'] = {};
  for (const [name, own] of valueNames(person)) {
    try {
      const { version, value } = JSON.parse(storedText(own)!) as PlayerFile['values'][string];
      if (typeof version === 'number' && value !== undefined) values[name] = { version, value };
    } catch {
      // There is none, or it is damaged.
    }
  }
  return values;
}

/** The present person's. Null if storage cannot be read: an empty file would pass for a backup. */
export async function gatherFile(): Promise<PlayerFile | null> {
  const person = me.peek();
  await storePending();
  const facts = await storedFacts(person, '');
  if (!facts) return null;
  const games: PlayerFile['games'] = [];
  for (const save of await listSaves()) {
    const seat = peopleOf(save).indexOf(person);
    const log = seat >= 0 && !save.isArchived && (await loadLog(save.code));
    if (log && !isRefusal(log))
      games.push({ seat, record: { ...makeRecord(log.header, log.events), secret: save.secret } });
  }
  return {
    facts: facts.filter((fact) => fact.value !== null && v.is(factSchema, fact)),
    games,
    values: valuesOf(person),
  };
}

async function addGame({ seat, record }: PlayerFile['games'][number], person: PersonId): Promise<void> {
  const { game, header, events, states } = checkRecord(record);
  if (await findSave(header.code)) return;
  const people = [...Array<null>(seat).fill(null), person];
  await new LocalLog(game, { ...header, secret: record.secret, people }, [], 0).append(
    events,
    states.at(-1)!,
  );
}

/** A file deletes nothing, brings back a game that was deleted since, and leaves what the person has chosen. */
async function factsToAdd(facts: readonly Fact[], person: PersonId): Promise<Fact[]> {
  const read = (kinds: { prefix: string }[]): Promise<Fact[][]> =>
    Promise.all(kinds.map(({ prefix }) => readFacts(prefix, person)));
  const chosen = new Map((await read([PROFILE, OWN_DICE])).flat().map((held) => [held.key, held]));
  const [lines] = await read([FINISHED]);
  const deleted = new Map(
    lines!.flatMap((line) => {
      const id = line.key.slice(FINISHED.prefix.length);
      return line.value === null
        ? [FINISHED, LOGS].map(({ prefix }) => [prefix + id, line.version + 1] as const)
        : [];
    }),
  );
  return facts.flatMap((fact) => {
    const held = chosen.get(fact.key);
    if (fact.value === null || (held?.value && held.version > 0)) return [];
    return {
      ...fact,
      version: held ? versionAfter(held, fact.version) : (deleted.get(fact.key) ?? fact.version),
    };
  });
}

/** Adds what the person lacks, and writes over no game or tool. It is safe to repeat. False if storage fails. */
export async function addFile({ games, values, ...file }: PlayerFile, person: PersonId): Promise<boolean> {
  const facts = await factsToAdd(file.facts, person);
  for (let from = 0; from < facts.length; from += BATCH) {
    if (!(await keepFacts(facts.slice(from, from + BATCH), person))) return false;
  }
  for (const game of games) await addGame(game, person);
  await dropOvertakenSaves();
  for (const [name, own] of valueNames(person)) {
    if (values[name] && storedText(own) === null) storeText(own, JSON.stringify(values[name]));
  }
  return true;
}
