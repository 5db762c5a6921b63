import type { DiceTypes } from '../../dice/game.ts';
import type { GameUi } from '../game-ui.ts';

const blank = () => Promise.resolve({ default: () => null });

export const ui: GameUi<DiceTypes> = {
  Board: ({ controls }) => <>{controls}</>,
  Options: () => null,
  rules: blank,
  Summary: () => null,
  pages: { tutorial: { load: blank } },
  describe: () => '',
  wordScore: String,
  wordRefusal: () => undefined,
  actors: () => [],
};
