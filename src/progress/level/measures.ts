import type { Kind } from '../kind.ts';
import { CHOICES, evidenceOfChoices } from './dice.ts';
import { levelsFrom, type Evidence, type Level } from './estimate.ts';
import { BOARDS } from './ubongo-big.ts';
import { CARDS, evidenceOfCards } from './ubongo.ts';

/** How a game's level is measured: the fact that each finished game leaves, and the levels that follow from those. */
interface Measure<T = unknown> {
  readonly kind: Kind<T>;
  levels(games: ReadonlyMap<string, T>): Level[];
}

function measure<T>(kind: Kind<T>, evidence: (games: ReadonlyMap<string, T>) => Evidence[]): Measure<T> {
  return { kind, levels: (games) => levelsFrom(evidence(games)) };
}

const MEASURES = new Map<string, Measure>([
  ['dice', measure(CHOICES, evidenceOfChoices)],
  ['ubongo', measure(CARDS, evidenceOfCards)],
  ['ubongo-big', measure(BOARDS, evidenceOfCards)],
]);

/** Undefined for a game that has no level. */
export const measureOf = (game: string): Measure | undefined => MEASURES.get(game);
