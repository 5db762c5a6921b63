import type { JSX } from 'preact';
import type { TableView } from '../../../table/view.ts';
import { loadTableUi } from '../../games/list.ts';
import { texts } from '../../language/texts.ts';
import { ranking } from '../../tables/play/table-podium.tsx';
import { Rank } from '../../tables/shared/rank.tsx';
import { SeatName } from '../../tables/shared/seat-name.tsx';
import { useLoaded } from '../../ui/loading.tsx';
import css from './table-scores.module.css';

const t = texts('night', 'status');

/** How the player's own game went, while the room finishes. */
export function TableScores({ view }: { view: TableView }): JSX.Element {
  const ui = useLoaded(() => loadTableUi(view.game), view.game);
  const isAlone = view.seats.length === 1;
  return (
    <section class="paper stack">
      <h2>{isAlone ? t.yourGame : t.yourTable}</h2>
      <ol class={`plain stack ${css.scores}`}>
        {ranking(view).map(({ seat, rank }) => (
          <li key={seat}>
            {!isAlone && <Rank value={rank} isWinner={rank === 1} />}
            <SeatName class={css.name} seat={view.seats[seat]!} hasScore />
            <b>
              {ui?.podiumScore?.(view.play, seat) ?? ui?.wordScore(view.standing!.scores[seat]!, view.play)}
            </b>
          </li>
        ))}
      </ol>
    </section>
  );
}
