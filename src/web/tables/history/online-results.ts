// An online game gives its result on whichever of the player's devices first sees that it is over.
import { fetchRecord } from '../../../client/http.ts';
import { factOf } from '../../../progress/kind.ts';
import { gameIdOf, resultOf, RESULTS } from '../../../progress/result.ts';
import type { Seat } from '../../../table/game.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { BASE } from '../../browser/route.ts';
import { noteFact, readFacts } from '../../storage/facts.ts';
import { me, type PersonId } from '../../storage/people.ts';

/** The games whose result is kept, or is being fetched, by person and code. */
const seen = new Set<string>();
let queue: Promise<unknown> = Promise.resolve();

/** False if it is worth trying again. */
async function keep(code: string, seat: Seat, person: PersonId): Promise<boolean> {
  if ((await readFacts(`${RESULTS.prefix}${code}.`, person, 1)).length > 0) return true;
  const [record, { replayAny }] = await Promise.all([fetchRecord(BASE, code), import('./replay-any.ts')]);
  if (isRefusal(record)) return record.refused === 'no-such-table';
  const checked = replayAny(record);
  if (isRefusal(checked)) return true;
  if (checked.states.at(-1)!.phase !== 'over') return false;
  noteFact(factOf(RESULTS, gameIdOf(code, checked.events), resultOf(checked, seat), 0), person);
  return true;
}

/** For a game that is over, and the present person's seat in it. Records are fetched one at a time. */
export function keepOnlineResult(code: string, seat: Seat): void {
  const person = me.peek();
  const name = `${person} ${code}`;
  if (seen.has(name)) return;
  seen.add(name);
  queue = queue
    .then(() => keep(code, seat, person).catch(() => false))
    .then((isDone) => isDone || seen.delete(name));
}
