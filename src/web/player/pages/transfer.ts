// Between a person on this device and a player's file.
import { checkRecord } from '../../../notation/record.ts';
import type { PlayerFile } from '../../../notation/player-file.ts';
import { factSchema } from '../../../progress/fact.ts';
import { FINISHED } from '../../../progress/finished-game.ts';
import { gameIdOf } from '../../../progress/result.ts';
import { makeRecord } from '../../../table/record.ts';
import { isRefusal } from '../../../table/refusal.ts';
import * as v from 'valibot';
import { keepFacts, readFacts } from '../../storage/facts.ts';
import { me, nameFor, type PersonId } from '../../storage/people.ts';
import { storedText, storeText } from '../../storage/stored.ts';
import { loadLog, LocalLog } from '../../tables/local/log.ts';
import { findSave, listSaves, peopleOf } from '../../tables/local/saves.ts';

const TOOLS = ['plans', 'dice-pad', 'dice-trainer-rules', 'ubongo.tally', 'ubongo.workshop', 'ubongo.rescue'];
const OWN = ['ubongo.climb', 'dice-own-draft', 'drafts'];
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

/** The present person's. */
export async function gatherFile(): Promise<PlayerFile> {
  const person = me.peek();
  const games: PlayerFile['games'] = [];
  for (const save of await listSaves()) {
    const seat = peopleOf(save).indexOf(person);
    const log = seat >= 0 && !save.isArchived && (await loadLog(save.code));
    if (log && !isRefusal(log))
      games.push({ seat, record: { ...makeRecord(log.header, log.events), secret: save.secret } });
  }
  const facts = (await readFacts('', person)).filter((fact) => v.is(factSchema, fact));
  return { facts, games, values: valuesOf(person) };
}

async function addGame({ seat, record }: PlayerFile['games'][number], person: PersonId): Promise<void> {
  const { game, header, events, states } = checkRecord(record);
  const hasEnded = (await readFacts(FINISHED.prefix + gameIdOf(header.code, events), person, 1)).length > 0;
  if (hasEnded || (await findSave(header.code))) return;
  const people = [...Array<null>(seat).fill(null), person];
  await new LocalLog(game, { ...header, secret: record.secret, people }, [], 0).append(
    events,
    states.at(-1)!,
  );
}

/** Adds what the person lacks, and writes over no game or tool. It is safe to repeat. False if storage fails. */
export async function addFile({ facts, games, values }: PlayerFile, person: PersonId): Promise<boolean> {
  for (let from = 0; from < facts.length; from += BATCH) {
    if (!(await keepFacts(facts.slice(from, from + BATCH), person))) return false;
  }
  for (const game of games) await addGame(game, person);
  for (const [name, own] of valueNames(person)) {
    if (values[name] && storedText(own) === null) storeText(own, JSON.stringify(values[name]));
  }
  return true;
}
