import type { JSX } from 'preact';
import type { TournamentSummary } from '../../protocol/tournament.ts';
import { href } from '../browser/route.ts';
import { wordDate } from '../language/formats.ts';
import { texts } from '../language/texts.ts';
import { Rank } from '../tables/shared/rank.tsx';
import { SeatFace } from '../tables/shared/seat-face.tsx';
import { Button } from '../ui/button.tsx';
import css from './nights.module.css';

const t = texts('circles', 'nights');

export function Nights({ nights }: { nights: readonly TournamentSummary[] }): JSX.Element {
  return (
    <section class="paper stack">
      <h2>{t.title}</h2>
      {nights.length === 0 ? (
        <small>{t.none}</small>
      ) : (
        <ul class={`plain stack ${css.nights}`}>
          {nights.map(({ code, updatedAt, games, players, leaders }) => (
            <li key={code}>
              <a href={href('n', code)}>
                <strong>{wordDate(updatedAt)}</strong>
                <small>{t.size({ players, rounds: games.length })}</small>
                <span class={`row ${css.leaders}`}>
                  {leaders.map((leader) => (
                    <span>
                      <Rank value={leader.rank} isWinner={leader.rank === 1} />
                      <SeatFace seat={leader} />
                      <bdi>{leader.name}</bdi>
                    </span>
                  ))}
                </span>
              </a>
            </li>
          ))}
        </ul>
      )}
      <Button icon="trophy" href={href('n')}>
        {t.organise}
      </Button>
    </section>
  );
}
