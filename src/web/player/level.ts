// A person's level at each game, as their facts have it now.
import { computed, type ReadonlySignal } from '@preact/signals';
import type { Level } from '../../progress/level/estimate.ts';
import { measureOf } from '../../progress/level/measures.ts';
import { factsOf, loadFacts } from '../storage/facts.ts';
import { me, type PersonId } from '../storage/people.ts';

/** IndexedDB may never answer, and a game must start all the same. */
const PATIENCE = 500;

const known = new Map<string, ReadonlySignal<readonly Level[] | undefined>>();

/** After each game, oldest first. Undefined until the facts are read. A component that calls it follows them. */
export function levelsOf(game: string, person = me.value): readonly Level[] | undefined {
  const [name, measure] = [`${game} ${person}`, measureOf(game)];
  if (!measure) return [];
  if (!known.has(name)) {
    const levels = computed(() => {
      const games = factsOf(measure.kind, person);
      return games && measure.levels(games);
    });
    known.set(name, levels);
  }
  return known.get(name)!.value;
}

export const ratingOf = (game: string, person: PersonId | null): number | undefined =>
  person === null ? undefined : levelsOf(game, person)?.at(-1)?.rating;

/** Undefined for a guest, and for someone who has no level yet. */
export async function loadRating(
  game: string,
  person: PersonId | null = me.peek(),
): Promise<number | undefined> {
  const measure = measureOf(game);
  if (!measure || person === null) return undefined;
  await Promise.race([
    loadFacts(measure.kind, person),
    new Promise((resolve) => setTimeout(resolve, PATIENCE)),
  ]);
  return ratingOf(game, person);
}
