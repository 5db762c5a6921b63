import type { UbongoBigTypes } from '../../../games/ubongo-big/game.ts';
import { seatsPlacing } from '../../../games/ubongo-big/rules.ts';
import { texts } from '../../language/texts.ts';
import { tiledPages, type GameUi } from '../../tables/shared/game-ui.ts';
import { wordRefusal } from '../ubongo/moves/refusals.ts';
import { blurbs, titles } from '../ubongo/phrases/titles.ts';
import { GiveUpActions } from '../ubongo/race/give-up.tsx';
import { Banner } from './art/banner.tsx';
import { Board } from './board/board.tsx';
import { Summary } from './board/summary.tsx';
import { PodiumScore } from './gems/gem-counts.tsx';
import { describe, Options } from './options/options.tsx';
import { wordAnyGems, wordScore } from './phrases/names.ts';

const page = tiledPages(titles, blurbs);
const ownPage = tiledPages(titles, texts('ubongo-big', 'blurbs'));

export const ui: GameUi<UbongoBigTypes> = {
  Banner,
  Board,
  MenuActions: GiveUpActions,
  Options,
  Summary,
  rules: () => import('./learn/rules.tsx'),
  pages: {
    companion: ownPage('companion', 'sand', () => import('./tools/companion.tsx')),
    practice: page('practice', 'leaf', () => import('./modes/practice/page.tsx')),
    tutorial: ownPage('tutorial', 'learn', () => import('./learn/tutorial.tsx')),
    print: page('print', 'print', () => import('./tools/print.tsx')),
  },
  tools: ['companion', 'print'],
  progress: () => import('./level/parts.ts'),
  rounds: () => import('./options/rounds.tsx'),
  starter: 'youngest',
  describe,
  // The podium shows a score in the rows, so these words are for a lead or a gain.
  wordScore: (score, { supply }) =>
    supply?.rule === 'rows' ? wordAnyGems(score) : wordScore(score, supply?.rule),
  podiumScore: (play, seat) =>
    play.supply?.rule === 'rows' ? <PodiumScore play={play} seat={seat} /> : undefined,
  wordRefusal: (code) => (code === 'out-of-reach' ? null : wordRefusal(code)),
  actors: (play) => (play.round.phase === 'taking' ? [play.round.seat] : seatsPlacing(play)),
};
