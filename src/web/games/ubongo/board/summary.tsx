import type { JSX } from 'preact';
import type { UbongoTypes } from '../../../../games/ubongo/game.ts';
import { makePuzzleId } from '../../../../games/ubongo/puzzle-id.ts';
import { bestRuns, RUNS } from '../../../../progress/bests.ts';
import { href } from '../../../browser/route.ts';
import { texts } from '../../../language/texts.ts';
import { factsOf } from '../../../storage/facts.ts';
import type { SummaryProps } from '../../../tables/shared/game-ui.ts';
import { LastCards } from '../race/last-cards.tsx';
import { wordAward } from './commentary.ts';
import { soloKind } from './keep-bests.ts';

const t = texts('ubongo', 'summary');

export function Summary(props: SummaryProps<UbongoTypes>): JSX.Element {
  const { view, play, mine } = props;
  const awards = play.last?.awards;
  const kind = mine.length === 1 && soloKind(play);
  const best = kind && bestRuns(factsOf(RUNS) ?? new Map()).get(kind);
  return (
    <>
      {best && (
        <h2 class="paper centred">{best.game === view.code ? t.newBest : t.best({ count: best.cards })}</h2>
      )}
      {awards && (
        <LastCards
          seats={view.seats}
          cards={awards}
          outcome={(seat) => wordAward(props, seat)}
          practiceOf={(puzzle) => href('ubongo', 'practice', makePuzzleId(puzzle))}
        />
      )}
    </>
  );
}
