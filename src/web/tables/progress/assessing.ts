// A finished game is weighed for its player's level by the first screen that needs that level, on any of their devices.
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { FINISHED } from '../../../progress/finished-game.ts';
import { measureOf } from '../../../progress/level/measures.ts';
import { RESULTS, type Result } from '../../../progress/result.ts';
import { boxOf } from '../../games/list.ts';
import { factsOf } from '../../storage/facts.ts';
import type { PersonId } from '../../storage/people.ts';
import { LOCAL_PLAYER } from '../local/log.ts';

/** Of games from before there were levels, so many are enough to find one. */
const LATEST = 20;

/** By person and id, the games that could not be weighed. They are tried again once the page is loaded or back online. */
const failed = signal<readonly string[]>([]);
addEventListener('online', () => (failed.value = []));
const queued = new Set<string>();
let queue: Promise<unknown> = Promise.resolve();

const isLocal = ({ seats, seat }: Result): boolean => seats[seat]?.owner === LOCAL_PLAYER;

/** With their ids, oldest first: those of the game and of its modes. Undefined until they are read. */
export function resultsOf(game: string, person: PersonId): [string, Result][] | undefined {
  const all = factsOf(RESULTS, person);
  const own = all && [...all].filter(([, result]) => boxOf(result.game)?.id === game);
  return own?.sort(([, a], [, b]) => a.endedAt - b.endedAt);
}

function unweighed(game: string, person: PersonId): [string, Result][] {
  const measure = measureOf(game);
  const [weighed, logged] = [measure && factsOf(measure.kind, person), factsOf(FINISHED, person)];
  if (!weighed || !logged) return [];
  return (resultsOf(game, person) ?? [])
    .slice(-LATEST)
    .filter(([id, result]) => !weighed.has(id) && (logged.has(id) || !isLocal(result)));
}

function enqueue(game: string, person: PersonId, id: string, result: Result): void {
  const name = `${person} ${id}`;
  if (queued.has(name)) return;
  queued.add(name);
  queue = queue
    .then(async () =>
      (await import('./assess-game.ts')).assessGame(game, person, id, result, isLocal(result)),
    )
    .catch(() => false)
    .then((isDone) => {
      queued.delete(name);
      if (!isDone) failed.value = [...failed.value, name];
    });
}

/** Weighs these people's games, and gives the ids of those that are under way and of those that could not be weighed. */
export function useAssessing(
  game: string,
  people: readonly PersonId[],
): { pending: string[]; failed: string[] } {
  const games = people.flatMap((person) =>
    unweighed(game, person).map(([id, result]) => ({
      person,
      id,
      result,
      hasFailed: failed.value.includes(`${person} ${id}`),
    })),
  );
  const pending = games.filter(({ hasFailed }) => !hasFailed);
  // The latest game says most, and its player may be waiting for it.
  useEffect(() =>
    pending.toReversed().forEach(({ person, id, result }) => enqueue(game, person, id, result)),
  );
  return {
    pending: pending.map(({ id }) => id),
    failed: games.flatMap(({ id, hasFailed }) => (hasFailed ? id : [])),
  };
}
