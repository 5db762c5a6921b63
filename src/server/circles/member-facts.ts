// The few facts of its members that a circle shows.
import * as v from 'valibot';
import type { Fact } from '../../progress/fact.ts';
import { PROFILE, profileIn } from '../../progress/settings.ts';
import type { Member } from '../../protocol/circle.ts';
import { lookSchema } from '../../table/look.ts';
import { cleanName, distinctNames, isName } from '../../table/name.ts';
import type { KeyRange, StoredMember } from '../store/circles/circle-reader.ts';
import type { Store } from '../store/store.ts';

/** Moves find the database and the event loop free between one batch and the next. */
const MEMBERS_PER_QUERY = 3;

const PROFILE_RANGE: KeyRange = [`${PROFILE.prefix}a`, `${PROFILE.prefix}z`];

/** What `read` makes of each member's facts in these ranges. */
export async function readFacts<T>(
  store: Store,
  members: readonly StoredMember[],
  ranges: readonly KeyRange[],
  read: (facts: readonly Fact[]) => T,
): Promise<T[]> {
  const all: T[] = [];
  for (let from = 0; from < members.length; from += MEMBERS_PER_QUERY) {
    const factSets = members.slice(from, from + MEMBERS_PER_QUERY).map(({ factSet }) => factSet);
    for (const json of await store.circleReader.facts(factSets, ranges)) {
      const pairs = JSON.parse(json) as [string, unknown][];
      all.push(read(pairs.map(([key, value]) => ({ key, version: 0, value }))));
    }
  }
  return all;
}

/** With the names and faces that they have now. */
export async function describeMembers(store: Store, members: readonly StoredMember[]): Promise<Member[]> {
  const profiles = await readFacts(store, members, [PROFILE_RANGE], profileIn);
  const names = distinctNames(
    profiles.map(({ name }, index) => (isName(cleanName(name)) ? cleanName(name) : members[index]!.name)),
  );
  return members.map(({ player }, index) => {
    const look = v.safeParse(lookSchema, profiles[index]);
    return { player, name: names[index]!, ...(look.success && { look: look.output }) };
  });
}
