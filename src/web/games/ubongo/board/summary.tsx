import type { JSX } from 'preact';
import type { UbongoTypes } from '../../../../games/ubongo/game.ts';
import { makePuzzleId } from '../../../../games/ubongo/puzzle-id.ts';
import { bestRuns, RUNS } from '../../../../progress/bests.ts';
import { href } from '../../../browser/route.ts';
import { texts } from '../../../language/texts.ts';
import { factsOf } from '../../../storage/facts.ts';
import type { SummaryProps } from '../../../tables/shared/game-ui.ts';
import { SeatName } from '../../../tables/shared/seat-name.tsx';
import { Button } from '../../../ui/button.tsx';
import { wordAward } from './commentary.ts';
import { soloKind } from './keep-bests.ts';
import { KeyStepNote, SolvedCard } from './seat-card.tsx';
import css from './summary.module.css';

const t = texts('ubongo', 'summary');

export function Summary(props: SummaryProps<UbongoTypes>): JSX.Element {
  const { view, play, mine } = props;
  const kind = mine.length === 1 && soloKind(play);
  const best = kind && bestRuns(factsOf(RUNS) ?? new Map()).get(kind);
  return (
    <>
      {best && (
        <h2 class="paper centred">{best.game === view.code ? t.newBest : t.best({ count: best.cards })}</h2>
      )}
      {play.last && (
        <section class="paper stack">
          <h2>{t.last}</h2>
          <ul class={`plain ${css.cards}`}>
            {play.last.awards.map((award, seat) => (
              <li>
                <SeatName seat={view.seats[seat]!} />
                <div class={css.frame}>
                  <SolvedCard award={award} />
                </div>
                <small>{wordAward(props, seat)}</small>
                <KeyStepNote award={award} />
                <Button
                  kind="quiet"
                  icon="leaf"
                  href={href('ubongo', 'practice', makePuzzleId(award.puzzle))}
                >
                  {t.practise}
                </Button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
