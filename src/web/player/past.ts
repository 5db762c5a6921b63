// Whether a person has anything to lose. Each question reads a few facts, however many there are.
import { SOLVES } from '../../progress/bests.ts';
import { RESULTS } from '../../progress/result.ts';
import { readFacts } from '../storage/facts.ts';
import type { PersonId } from '../storage/people.ts';

/** About what one game has. */
const CARDS_WORTH_KEEPING = 5;

const countUpTo = async (most: number, prefix: string, person: PersonId): Promise<number> =>
  (await readFacts(prefix, person, most)).length;

export const hasResult = async (person: PersonId): Promise<boolean> =>
  (await countUpTo(1, RESULTS.prefix, person)) > 0;

export const hasProgress = async (person: PersonId, cards = CARDS_WORTH_KEEPING): Promise<boolean> =>
  (await hasResult(person)) || (await countUpTo(cards, SOLVES.prefix, person)) >= cards;
