import type { JSX } from 'preact';
import type { RoundView } from '../../../tournament/view.ts';
import { texts } from '../../language/texts.ts';
import { SeatFace } from '../../tables/shared/seat-face.tsx';
import { byKey } from '../results/entries.ts';
import { progressIn } from '../shared/rounds.ts';
import type { Night } from '../shared/use-tournament.ts';
import css from './tables-progress.module.css';

const t = texts('night', 'desk');

/** In a large room, the organiser needs only those that the others are waiting for. */
const MOST_SHOWN = 8;

export function TablesProgress({ night, round }: { night: Night; round: RoundView }): JSX.Element {
  const { view, activity } = night;
  const players = byKey(view.standings);
  const all = progressIn(night, round).map(({ percent }, index) => ({ percent, index }));
  const isCut = all.length > MOST_SHOWN;
  // A short list moves only when a table finishes, which then goes below those that the room waits for.
  const order = ({ percent }: { percent: number }): number => (isCut ? percent : Number(percent === 100));
  const shown = all.toSorted((a, b) => order(a) - order(b)).slice(0, MOST_SHOWN);
  return (
    <section class="paper stack">
      <div>
        <h2>{isCut ? t.slowest : t.progress}</h2>
        <small>
          {t.finished({ done: all.filter(({ percent }) => percent === 100).length, count: all.length })}
        </small>
      </div>
      <ul class={`plain ${css.tables}`}>
        {shown.map(({ percent, index }) => (
          <li key={index}>
            {round.seats[index]!.flatMap((key) => players.get(key) ?? []).map((player) => (
              <span class={css.player}>
                <SeatFace seat={player} />
                <bdi>{player.name}</bdi>
                {activity.offline.includes(player.key) && <span class="badge">{t.offline}</span>}
              </span>
            ))}
            <div
              class={css.bar}
              style={{ '--done': `${percent}%` }}
              role="progressbar"
              aria-valuenow={percent}
              aria-label={t.table({ n: index + 1 })}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
