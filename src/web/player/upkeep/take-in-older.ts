// Turns what earlier releases kept in `localStorage` into the first person's facts. A value goes once they are stored.
import * as v from 'valibot';
import { factOf } from '../../../progress/kind.ts';
import { BEGUN_DAYS, dayOfCode } from '../../../progress/dice.ts';
import type { Fact } from '../../../progress/fact.ts';
import * as older from '../../../progress/older-storage.ts';
import { PROFILE } from '../../../progress/settings.ts';
import { keepFacts, note, noteFact, showStored } from '../../storage/facts.ts';
import { FIRST_PERSON } from '../../storage/people.ts';
import { prefer, preferences } from '../../storage/preferences.ts';
import { stored, storedText, storeText, type Migration } from '../../storage/stored.ts';
import { changeSave, listSaves, storedEvents } from '../../tables/local/saves.ts';

const unchanged: Migration = (value) => value;

async function takeIn<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  convert: (value: T) => Fact[] | Promise<Fact[]>,
  migrations?: readonly Migration[],
): Promise<void> {
  const text = storedText(name);
  if (text === null) return;
  // One that is damaged has been set aside, and one from a newer version is left alone.
  const { value } = stored(name, v.optional(schema), undefined, migrations);
  if (value === undefined) return;
  const facts = await convert(value);
  if (!(await keepFacts(facts, FIRST_PERSON))) showStored(FIRST_PERSON, facts);
  else if (storedText(name) === text) storeText(name, null);
}

/** A part that stays on this device moves to a name of its own. */
function move(name: string, value: unknown): void {
  if (value && storedText(name) === null) storeText(name, JSON.stringify({ version: 1, value }));
}

async function whenRacesBegan(): Promise<Map<string, number>> {
  const begun = new Map<string, number>();
  for (const { game, code } of await listSaves()) {
    const [first] = game === 'ubongo-daily' ? await storedEvents(code, 0) : [];
    if (first) begun.set(code, first.at);
  }
  return begun;
}

function takeInName(): void {
  const { name } = preferences.value;
  if (name === undefined) return;
  if (name) noteFact(factOf(PROFILE, 'name', name, older.OLDER_VERSION), FIRST_PERSON);
  prefer({ name: undefined });
}

/** A day's game of dice was known only by its save. A finished one will have a result. */
async function takeInBegunDays(): Promise<void> {
  for (const { code, winners, people } of await listSaves()) {
    const [first] = !people && winners.length === 0 && dayOfCode(code) ? await storedEvents(code, 0) : [];
    if (!first) continue;
    note(BEGUN_DAYS, code, { at: first.at }, { person: FIRST_PERSON });
    await changeSave(code, () => ({ people: [FIRST_PERSON] }));
  }
}

export async function takeInOlderStorage(): Promise<void> {
  await takeInBegunDays();
  takeInName();
  await takeIn('ubongo.bests', older.olderBestsSchema, older.factsOfBests);
  await takeIn(
    'ubongo.days',
    older.olderDaysSchema,
    async (days) => older.factsOfDays(days, await whenRacesBegan()),
    [unchanged],
  );
  await takeIn('dice-deleted-day', older.olderDeletedDaySchema, older.factsOfDeletedDay);
  await takeIn('cleared-tables', older.olderClearedSchema, older.factsOfCleared);
  await takeIn('dice-trainer', older.olderTrainerSchema, (trainer) => {
    move('dice-exercise', !trainer.isAnswered && trainer.seed);
    return older.factsOfTrainer(trainer);
  });
  await takeIn('dice-own', older.olderOwnDiceSchema, (own) => {
    move('dice-own-draft', own.draft);
    return older.factsOfOwnDice(own);
  });
}
