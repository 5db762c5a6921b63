import type { JSX } from 'preact';
import type { UbongoBigTypes } from '../../../../games/ubongo-big/game.ts';
import { makeBoardId } from '../../../../games/ubongo-big/puzzle-id.ts';
import { href } from '../../../browser/route.ts';
import { texts } from '../../../language/texts.ts';
import type { SummaryProps } from '../../../tables/shared/game-ui.ts';
import { LastCards } from '../../ubongo/race/last-cards.tsx';
import { Holdings } from '../gems/holdings.tsx';
import { wordFinish } from '../phrases/turns.ts';
import css from './summary.module.css';

const t = texts('ubongo-big', 'holdings');

export function Summary({ view, play }: SummaryProps<UbongoBigTypes>): JSX.Element {
  return (
    <>
      {play.supply && (
        <section class={`paper stack ${css.gems}`}>
          <h2>{t.title}</h2>
          <Holdings view={view} play={play} />
        </section>
      )}
      {play.last && (
        <LastCards
          seats={view.seats}
          cards={play.last.boards}
          practiceOf={(puzzle) => href('ubongo-big', 'practice', makeBoardId(puzzle))}
          outcome={(seat) => wordFinish(play, seat)}
        />
      )}
    </>
  );
}
