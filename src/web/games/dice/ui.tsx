import type { DiceTypes } from '../../../games/dice/game.ts';
import type { DiceRefusal } from '../../../games/dice/rules.ts';
import { tiledPages, type GameUi } from '../../tables/shared/game-ui.ts';
import { texts } from '../../language/texts.ts';
import { Banner } from './art/banner.tsx';
import { Board } from './board/board.tsx';
import { advise } from './coach/bots.ts';
import { dayOfCode } from '../../../progress/dice.ts';
import { followOwnDice } from './options/chosen.ts';
import { describeOptions } from './options/describe.ts';
import { Options } from './options/options.tsx';
import { Summary } from './summary.tsx';
import { wordPoints } from './phrases/score.ts';

const titles = texts('dice', 'titles');
const blurbs = texts('dice', 'blurbs');
const refusals = texts('dice', 'refusals');

/** A second request for the same hint does no harm, so the player is not told of it. */
function wordRefusal(code: string): string | null | undefined {
  const refusal = code as DiceRefusal;
  if (refusal === 'hint-given') return null;
  return refusal in refusals ? refusals[refusal] : undefined;
}

followOwnDice();

const page = tiledPages(titles, blurbs);

export const ui: GameUi<DiceTypes> = {
  Banner,
  Board,
  Options,
  Summary,
  hasOwnEnding: ({ code }) => dayOfCode(code) !== undefined,
  rules: () => import('./learn/rules.tsx'),
  review: () => import('./review/review.tsx'),
  pages: {
    daily: { load: () => import('./modes/daily/page.tsx') },
    path: { load: () => import('./learn/path.tsx') },
    trainer: page('trainer', 'target', () => import('./modes/trainer.tsx')),
    pad: page('pad', 'pad', () => import('./tools/pad/page.tsx')),
    own: page('own', 'die', () => import('./tools/own-dice-page.tsx')),
    tutorial: page('tutorial', 'learn', () => import('./learn/tutorial.tsx')),
  },
  tools: ['pad', 'own'],
  advise,
  progress: () => import('./level/parts.ts'),
  rounds: () => import('./options/rounds.tsx'),
  starter: 'highestRoll',
  describe: describeOptions,
  wordScore: wordPoints,
  wordRefusal,
  actors: ({ turn }) => ('seat' in turn ? [turn.seat] : []),
};
