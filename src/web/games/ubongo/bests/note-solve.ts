import type { Puzzle } from '../../../../games/ubongo/card.ts';
import { SOLVES } from '../../../../progress/bests.ts';
import type { Millis } from '../../../../table/game.ts';
import { note } from '../../../storage/facts.ts';
import type { PersonId } from '../../../storage/people.ts';

/** `name` names one go at one card. `time` is null unless it was the player's own, and unbroken. */
export function noteSolve(
  name: string,
  { pieces, difficulty }: Pick<Puzzle, 'pieces' | 'difficulty'>,
  time: Millis | null,
  person?: PersonId,
): void {
  note(SOLVES, name, { at: Date.now(), pieces: pieces.length, difficulty, time }, { person });
}
