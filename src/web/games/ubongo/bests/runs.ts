import type { Side } from '../../../../games/ubongo/side.ts';
import { bestClimb, bestRuns, CLIMBS, RUNS } from '../../../../progress/bests.ts';
import { texts } from '../../../language/texts.ts';
import { factsOf } from '../../../storage/facts.ts';
import type { PersonId } from '../../../storage/people.ts';
import type { Best } from '../../../tables/shared/progress-parts.ts';
import { wordCards, wordSeconds } from '../phrases/names.ts';
import { titles } from '../phrases/titles.ts';

const t = texts('ubongo-modes', 'bests');

/** The best solo run of each kind, and the best climb, as far as the facts have been read. */
export function runsAndClimb(person?: PersonId): Best[] {
  const climb = bestClimb(factsOf(CLIMBS, person) ?? new Map<string, number>());
  const played = factsOf(RUNS, person);
  const runs = [...(played ? bestRuns(played) : [])].map(([kind, { cards }]) => {
    const [side, time] = kind.split('/') as [Side, string];
    return { label: t.solo({ side, time: wordSeconds(Number(time)) }), value: wordCards(cards) };
  });
  return [...runs, ...(climb > 0 ? [{ label: titles.climb, value: wordCards(climb) }] : [])];
}
