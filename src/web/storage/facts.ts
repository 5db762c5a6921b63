// How screens read and write facts. A kind is read from storage when it is first asked for, and then kept in step.
import { signal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import { replaces, type Fact } from '../../progress/fact.ts';
import { factOf, valueOf, type Kind } from '../../progress/kind.ts';
import { countSchema } from '../../validation/schemas.ts';
import { storedFacts, storeFacts } from './fact-database.ts';
import { me, people, type PersonId } from './people.ts';
import { stored } from './stored.ts';

interface Shown<T = unknown> {
  readonly person: PersonId;
  readonly kind: Kind<T>;
  readonly facts: Map<string, Fact>;
  /** By name. */
  readonly values: Map<string, T>;
  /** 0 until storage has been read. */
  readonly changes: Signal<number>;
  loaded?: Promise<void>;
}

/** A fact is written here first, since a closing page cannot wait for IndexedDB. It stays for as long as that fails. */
const pending = stored(
  'pending-facts',
  v.array(
    v.object({
      person: v.string(),
      fact: v.object({ key: v.string(), version: countSchema, value: v.unknown() }),
    }),
  ),
  [],
);

const shown = new Map<string, Shown>();
const tabs = new BroadcastChannel('tablee.facts');
tabs.onmessage = ({ data }: MessageEvent<[PersonId, Fact[]]>) => show(...data);

/** Counts the times that this tab has stored facts of its own. */
export const factsStored = signal(0);

function takeIn({ kind, facts, values }: Shown, news: readonly Fact[]): boolean {
  let isChanged = false;
  for (const fact of news) {
    if (!fact.key.startsWith(kind.prefix) || !replaces(fact, facts.get(fact.key))) continue;
    const [name, value] = [fact.key.slice(kind.prefix.length), valueOf(kind, fact)];
    facts.set(fact.key, fact);
    if (value === undefined) values.delete(name);
    else values.set(name, value);
    isChanged = true;
  }
  return isChanged;
}

function show(person: PersonId, news: readonly Fact[]): void {
  for (const some of shown.values()) {
    if (some.person === person && takeIn(some, news) && some.changes.peek() > 0) some.changes.value++;
  }
}

/** Shows, in every tab, facts that need no storing. */
export function showStored(person: PersonId, news: readonly Fact[]): void {
  if (news.length === 0) return;
  show(person, news);
  tabs.postMessage([person, news]);
}

/** As they are now, for what is read once: the first `most` that are stored, and any that are about to be. */
export async function readFacts(prefix: string, person = me.peek(), most?: number): Promise<Fact[]> {
  const waiting = pending.value.filter((one) => one.person === person && one.fact.key.startsWith(prefix));
  const facts = new Map((await storedFacts(person, prefix, most))?.map((fact) => [fact.key, fact]));
  for (const { fact } of waiting) if (replaces(fact, facts.get(fact.key))) facts.set(fact.key, fact);
  return [...facts.values()];
}

function shownOf<T>(kind: Kind<T>, person: PersonId): Shown<T> {
  const id = `${person} ${kind.prefix}`;
  if (shown.has(id)) return shown.get(id) as Shown<T>;
  const some: Shown<T> = { person, kind, facts: new Map(), values: new Map(), changes: signal(0) };
  shown.set(id, some);
  some.loaded = Promise.resolve()
    .then(() => readFacts(kind.prefix, person))
    .then((facts) => {
      takeIn(some, facts);
      some.changes.value++;
    });
  return some;
}

/** A kind's values by name, or undefined until they are read. A component that calls it follows their changes. */
export function factsOf<T>(kind: Kind<T>, person = me.value): ReadonlyMap<string, T> | undefined {
  const { values, changes } = shownOf(kind, person);
  return changes.value > 0 ? values : undefined;
}

export async function loadFacts<T>(kind: Kind<T>, person = me.peek()): Promise<ReadonlyMap<string, T>> {
  const { values, loaded } = shownOf(kind, person);
  await loaded;
  return values;
}

/** Stores facts, of any size. False if storage fails, and they are then not kept at all. */
export async function keepFacts(facts: readonly Fact[], person = me.peek()): Promise<boolean> {
  // A game may name someone who has since left this device.
  if (!people.peek().includes(person)) return true;
  const news = await storeFacts(person, facts);
  if (news?.length) {
    showStored(person, news);
    factsStored.value++;
  }
  return news !== null;
}

export async function storePending(): Promise<void> {
  const waiting = pending.value;
  for (const person of new Set(waiting.map((one) => one.person))) {
    const facts = waiting.flatMap((one) => (one.person === person ? one.fact : []));
    if (!(await keepFacts(facts, person))) return;
    const isStored = (fact: Fact): boolean =>
      facts.some((done) => done.key === fact.key && !replaces(fact, done));
    pending.value = pending.value.filter((one) => one.person !== person || !isStored(one.fact));
  }
}

/** Keeps a small fact. It is shown at once, and outlasts the page even if that closes now. */
export function noteFact(fact: Fact, person = me.peek()): void {
  const isSame = (one: (typeof pending.value)[number]): boolean =>
    one.person === person && one.fact.key === fact.key;
  if (!replaces(fact, pending.value.find(isSame)?.fact)) return;
  pending.value = [...pending.value.filter((one) => !isSame(one)), { person, fact }];
  show(person, [fact]);
  void storePending();
}

/** The version of a change to this fact. It follows the clock, so that of two devices' changes the later counts. */
export const versionAfter = (held: Fact | undefined, least = Date.now()): number =>
  Math.max(least, (held?.version ?? 0) + 1);

/** Writes a value, or deletes it with null. A kind with no ranks must have been read first. */
export function note<T>(
  kind: Kind<T>,
  name: string,
  value: T | null,
  { person = me.peek(), least }: { person?: PersonId; least?: number } = {},
): void {
  const held = shown.get(`${person} ${kind.prefix}`)?.facts.get(kind.prefix + name);
  if (held && JSON.stringify(held.value) === JSON.stringify(value)) return;
  noteFact(factOf(kind, name, value, versionAfter(held, least)), person);
}
