// The people who share this device, and which of them is playing in this tab.
import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { randomHex } from '../../protocol/player.ts';
import { wordSchema } from '../../validation/schemas.ts';
import { stored, storeText, type Migration, type Stored } from './stored.ts';

/** It means nothing on another device. */
export type PersonId = string;

/** Whatever was stored before a device could be shared is theirs. */
export const FIRST_PERSON: PersonId = 'first';
export const MAX_PEOPLE = 12;
const TAB_KEY = 'tablee.person';

const list = stored(
  'people',
  v.object({ ids: v.pipe(v.array(wordSchema(1, 8)), v.minLength(1)), last: v.string() }),
  {
    ids: [FIRST_PERSON],
    last: FIRST_PERSON,
  },
);

function personOfTab(): PersonId | null {
  try {
    return sessionStorage.getItem(TAB_KEY);
  } catch {
    return null;
  }
}

const chosen = signal(personOfTab() ?? list.value.last);

export const people = computed<readonly PersonId[]>(() => list.value.ids);

/** Each tab has its own, so a switch in one does not hand another's game to someone else. */
export const me = computed(() => (people.value.includes(chosen.value) ? chosen.value : people.value[0]!));

me.subscribe((person) => {
  try {
    sessionStorage.setItem(TAB_KEY, person);
  } catch {
    // A reload then goes by the last switch.
  }
});

export function switchTo(person: PersonId): void {
  chosen.value = person;
  list.value = { ...list.value, last: person };
}

export function addPersonId(): PersonId {
  const person = randomHex(3);
  list.value = { ...list.value, ids: [...list.value.ids, person] };
  return person;
}

/** Every name that is given to `personal`, so that a person's values can be found without the code that reads them. */
const PERSONAL = [
  'token',
  'sync',
  'drafts',
  'ubongo.climb',
  'dice-exercise',
  'dice-own-draft',
  'dice-asks-hints',
] as const;

/** The name under which one person's value is stored. */
export const nameFor = (person: PersonId, name: string): string =>
  person === FIRST_PERSON ? name : `${name}.${person}`;

/** Someone else must be left. */
export function removePersonId(person: PersonId): void {
  list.value = { ...list.value, ids: list.value.ids.filter((other) => other !== person) };
  for (const name of PERSONAL) storeText(nameFor(person, name), null);
}

/** As a `Stored`, it is that of the person who is playing. */
interface Personal<T> extends Stored<T> {
  of(person: PersonId): Stored<T>;
}

/** Like `stored`, with a value for each person. It stays on this device: what should follow a player is a fact. */
export function personal<T>(
  name: (typeof PERSONAL)[number],
  schema: v.GenericSchema<unknown, T>,
  initial: NoInfer<T>,
  migrations?: readonly Migration[],
): Personal<T> {
  const values = new Map<PersonId, Stored<T>>();
  function of(person: PersonId): Stored<T> {
    if (!values.has(person)) values.set(person, stored(nameFor(person, name), schema, initial, migrations));
    return values.get(person)!;
  }
  return {
    of,
    get value() {
      return of(me.value).value;
    },
    set value(value) {
      of(me.peek()).value = value;
    },
  };
}
