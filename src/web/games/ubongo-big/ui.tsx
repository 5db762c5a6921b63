import type { UbongoBigTypes } from '../../../games/ubongo-big/game.ts';
import { seatsPlacing } from '../../../games/ubongo-big/rules.ts';
import { tiledPages, type GameUi } from '../../tables/shared/game-ui.ts';
import { wordRefusal } from '../ubongo/moves/refusals.ts';
import { blurbs, titles } from '../ubongo/phrases/titles.ts';
import { Banner } from './art/banner.tsx';
import { describe, Options } from './options/options.tsx';
import { wordScore } from './phrases/names.ts';

const page = tiledPages(titles, blurbs);

export const ui: GameUi<UbongoBigTypes> = {
  Banner,
  Board: Banner,
  Options,

  rules: () => import('../ubongo/learn/rules.tsx'),

  pages: {
    tutorial: page('tutorial', 'learn', () => import('../ubongo/learn/tutorial.tsx')),
  },
  tools: [],

  rounds: () => import('../ubongo/options/rounds.tsx'),

  starter: 'youngest',
  describe,
  wordScore: (score, { supply }) => wordScore(score, supply?.rule),
  wordRefusal: (code) => (code === 'out-of-reach' ? null : wordRefusal(code)),
  actors: (play) => (play.round.phase === 'taking' ? [play.round.seat] : seatsPlacing(play)),
};
