import type { UbongoTypes } from '../../ubongo/game.ts';
import type { UbongoRefusal } from '../../ubongo/rules.ts';
import type { GameUi } from '../game-ui.ts';
import { Board } from './board.tsx';
import { wordCards } from './names.ts';
import { describe, Options } from './options.tsx';
import { Summary } from './summary.tsx';

/** The board offers only legal moves, so a refusal means that the round moved on, which the board then shows. */
const SELF_EVIDENT: Readonly<Record<UbongoRefusal, null>> = {
  'already-finished': null,
  'bad-outcome': null,
  'hands-locked': null,
  'not-a-solution': null,
  'not-drawing': null,
  'not-racing': null,
  'not-your-turn': null,
  'piece-gone': null,
  'pieces-missing': null,
  'pile-empty': null,
  'pile-taken': null,
  'too-much-progress': null,
};
const blank = (): Promise<{ default: () => null }> => Promise.resolve({ default: () => null });

export const ui: GameUi<UbongoTypes> = {
  Board,
  Options,
  Summary,
  rules: blank,
  pages: { tutorial: { load: blank } },
  describe,
  wordScore: wordCards,
  wordRefusal: (code) => (Object.hasOwn(SELF_EVIDENT, code) ? null : undefined),
  actors: ({ round, sand }) => (round.phase === 'drawing' && !sand ? [round.next] : []),
};
