import type { Millis } from '../../../table/game.ts';
import { type Layout, type Placement } from '../card.ts';
import { TURNS, type PieceId } from '../pieces.ts';
import { parsePuzzleId } from '../puzzle-id.ts';
import { chapterOf, type Chapter } from './chapters.ts';
import PINNED from './levels.json' with { type: 'json' };

/** What the third star asks for. Missing it ends nothing. */
export type Goal =
  | { readonly kind: 'tries'; readonly most: number }
  | { readonly kind: 'sand' | 'bot'; readonly time: Millis };

export interface Level {
  readonly number: number;
  readonly chapter: Chapter;
  readonly puzzle: Layout;
  /** How each of the card's pieces lies at first, in the same order. */
  readonly turns: readonly Placement['turns'][];
  /** The pieces to search among, with the card's own. Empty where those are in hand from the start. */
  readonly middle: readonly PieceId[];
  readonly goal: Goal;
}

/** Undefined where the path has no such level. docs/path.md gives the format of a line. */
export function levelAt(number: number): Level | undefined {
  const chapter = chapterOf(number);
  if (!chapter) return undefined;
  const [id, turns, kind, amount, middle = ''] = PINNED[number - 1]!.split(' ');
  return {
    number,
    chapter,
    puzzle: parsePuzzleId(id!)!,
    turns: [...turns!].map((digit) => TURNS[Number(digit)]!),
    middle: [...middle].map((digit) => parseInt(digit, 36)),
    goal:
      kind === 'sand' || kind === 'bot'
        ? { kind, time: 1000 * Number(amount) }
        : { kind: 'tries', most: Number(amount) },
  };
}

export interface Effort {
  readonly isHinted: boolean;
  /** One for each piece that is laid, however long it is adjusted, and one for each wrong piece taken. */
  readonly tries: number;
  readonly spent: Millis;
}

/** A finished level's stars: for covering the card, for needing no hint, and for the goal. */
export function starsFor({ goal }: Level, { isHinted, tries, spent }: Effort): [boolean, boolean, boolean] {
  return [true, !isHinted, goal.kind === 'tries' ? tries <= goal.most : spent < goal.time];
}
