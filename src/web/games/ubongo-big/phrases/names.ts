import { countsOf, type Gem } from '../../../../games/ubongo-big/gems.ts';
import type { Face } from '../../../../games/ubongo-big/boards.ts';
import type { GemRule } from '../../../../games/ubongo-big/options.ts';
import { list, number } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';

const t = texts('ubongo-big', 'names');
const gemTexts = texts('ubongo-big', 'gems');

export const wordBoards = (count: number): string => t.boards({ count });
export const wordAnyGems = (count: number): string => t.gems({ count });
export const wordDie = (face: Face): string => t.die({ face });
/** Counted from 0. */
export const wordPlace = (place: number): string =>
  t.place({ place: ['first', 'second', 'third', 'fourth'][place]! });
export const wordGemCount = (gem: Gem, count: number): string => gemTexts[gem]({ count });

/** Such as "2 rubies and 1 pearl", the most first. */
export const wordGems = (gems: readonly Gem[]): string =>
  list(countsOf(gems).flatMap(({ gem, count }) => (count > 0 ? wordGemCount(gem, count) : []))) ||
  gemTexts.none;

/** With no rule, the game is played alone, for boards. */
export function wordScore(count: number, rule: GemRule | undefined): string {
  if (rule === undefined) return wordBoards(count);
  return rule === 'bag' ? t.points({ count }) : t.ofOneColour({ count });
}

/** Such as "5 of one colour, then 4 and 2". */
export function wordColours([most, ...next]: readonly number[]): string {
  const first = t.ofOneColour({ count: most! });
  return next.length === 0 ? first : t.then({ first, others: list(next.map((count) => number(count))) });
}
