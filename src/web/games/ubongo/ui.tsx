import type { UbongoTypes } from '../../../games/ubongo/game.ts';
import { tiledPages, type GameUi } from '../../tables/shared/game-ui.ts';
import { Banner } from './art/banner.tsx';
import { Board } from './board/board.tsx';
import { Summary } from './board/summary.tsx';
import { wordRefusal } from './moves/refusals.ts';
import { describe, Options } from './options/options.tsx';
import { wordCards } from './phrases/names.ts';
import { blurbs, titles } from './phrases/titles.ts';
import { GiveUpActions } from './race/give-up.tsx';

const page = tiledPages(titles, blurbs);

export const ui: GameUi<UbongoTypes> = {
  Banner,
  Board,
  MenuActions: GiveUpActions,
  Options,
  Summary,
  rules: () => import('./learn/rules.tsx'),
  pages: {
    path: { load: () => import('./modes/path/page.tsx') },
    daily: { load: () => import('./modes/daily/page.tsx') },
    climb: page('climb', 'mountain', () => import('./modes/climb/page.tsx')),
    practice: page('practice', 'leaf', () => import('./modes/practice/page.tsx')),
    workshop: page('workshop', 'pencil', () => import('./tools/workshop/page.tsx')),
    bests: page('bests', 'chart', () => import('./bests/page.tsx')),
    companion: page('companion', 'sand', () => import('./tools/companion/page.tsx')),
    print: page('print', 'print', () => import('./tools/print.tsx')),
    tutorial: page('tutorial', 'learn', () => import('./learn/tutorial.tsx')),
  },
  tools: ['workshop', 'companion', 'print'],
  progress: () => import('./level/parts.ts'),
  rounds: () => import('./options/rounds.tsx'),
  starter: 'youngest',
  describe,
  wordScore: wordCards,
  wordRefusal,
  actors: ({ round, sand }) => (round.phase === 'drawing' && !sand ? [round.next] : []),
};
