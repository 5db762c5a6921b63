// A person's name, face and colour.
import { factOf } from '../../progress/kind.ts';
import { PROFILE, profileFrom, type Profile } from '../../progress/settings.ts';
import type { Look } from '../../table/look.ts';
import { cleanName, isName } from '../../table/name.ts';
import { texts } from '../language/texts.ts';
import { factsOf, loadFacts, note, noteFact } from '../storage/facts.ts';
import { addPersonId, me, people, type PersonId } from '../storage/people.ts';
import { COLOURS, FACES } from './face.tsx';

const t = texts('app', 'people');

export const profileOf = (person = me.value): Profile =>
  profileFrom((member) => factsOf(PROFILE, person)?.get(member));

export function changeProfile(change: Partial<Profile>, person = me.peek()): void {
  for (const [member, value] of Object.entries(change)) note(PROFILE, member, value, { person });
}

/** Null where none has been typed. */
export function nameIn({ name }: Profile): string | null {
  return isName(cleanName(name)) ? cleanName(name) : null;
}

export const ownName = (): string | null => nameIn(profileOf());

/** What a list of people calls this one. */
export const shownName = (person: PersonId): string =>
  nameIn(profileOf(person)) ??
  (people.value.length > 1 ? t.nth({ n: people.value.indexOf(person) + 1 }) : t.me);

export function lookOf(person = me.value): Look {
  const { face, colour } = profileOf(person);
  return { face: face || FACES[0]!, colour: colour || COLOURS[0]! };
}

/** At random, and unlike those of the others on this device where that can be. */
export function newLook(): Look {
  const taken = people.value.map((person) => profileOf(person));
  function pick(all: readonly string[], part: keyof Look): string {
    const free = all.filter((one) => taken.every((look) => look[part] !== one));
    const some = free.length > 0 ? free : all;
    return some[Math.floor(Math.random() * some.length)]!;
  }
  return { face: pick(FACES, 'face'), colour: pick(COLOURS, 'colour') };
}

/** Gives a face to someone who has none. At version 0, it gives way to any that they have chosen elsewhere. */
export async function ensureLook(person: PersonId): Promise<void> {
  const held = await loadFacts(PROFILE, person);
  for (const [member, value] of Object.entries(newLook())) {
    if (!held.has(member)) noteFact(factOf(PROFILE, member, value, 0), person);
  }
}

export async function addPerson(profile: Partial<Profile> = {}): Promise<PersonId> {
  const person = addPersonId();
  changeProfile(profile, person);
  await ensureLook(person);
  return person;
}
