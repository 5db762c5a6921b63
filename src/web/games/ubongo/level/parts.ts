import { SOLVES, timed } from '../../../../progress/bests.ts';
import { cardsOf } from '../../../../progress/level/timed-cards.ts';
import type { Cards } from '../../../../progress/level/ubongo.ts';
import { texts } from '../../../language/texts.ts';
import { factsOf } from '../../../storage/facts.ts';
import type { PersonId } from '../../../storage/people.ts';
import type { Best, ProgressParts } from '../../../tables/shared/progress-parts.ts';
import { runsAndClimb } from '../bests/runs.ts';
import { fastestAmong } from './fastest.ts';
import { Weakness } from './weakness.tsx';

const t = texts('level', 'ubongo');
const bestTexts = texts('ubongo-modes', 'bests');

/** A card that was solved at a table is named by the table's code and its round. */
function fastestCards(person: PersonId): Best[] {
  const named = [...(factsOf(SOLVES, person) ?? [])].map(([name, solve]) => ({
    ...solve,
    code: name.split('/')[0]!,
  }));
  const solves = timed(named);
  return [...new Set(solves.map(({ pieces }) => pieces))]
    .sort((a, b) => a - b)
    .map((count) => {
      const some = solves.filter(({ pieces }) => pieces === count);
      return fastestAmong(some, bestTexts.fastest({ count }));
    });
}

function bests(_results: unknown, person: PersonId): Best[] {
  return [...fastestCards(person), ...runsAndClimb(person)];
}

export const parts: ProgressParts<Cards> = {
  assess: (result, replay) =>
    Promise.resolve(replay ? cardsOf(replay, result) : { at: result.endedAt, cards: [] }),
  basis: () => t.basis,
  bests,
  Weakness,
};
