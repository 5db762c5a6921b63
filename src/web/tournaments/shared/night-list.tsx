import type { JSX } from 'preact';
import type { TournamentSummary } from '../../../protocol/tournament.ts';
import { href } from '../../browser/route.ts';
import { wordDate } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { Rank } from '../../tables/shared/rank.tsx';
import { SeatFace } from '../../tables/shared/seat-face.tsx';
import css from './night-list.module.css';

const t = texts('night', 'list');

export function NightList({ nights }: { nights: readonly TournamentSummary[] }): JSX.Element {
  return (
    <ul class={`plain stack ${css.nights}`}>
      {nights.map(({ code, phase, updatedAt, games, players, leaders }) => (
        <li key={code}>
          <a href={href('n', code)}>
            <strong>{wordDate(updatedAt)}</strong> {phase !== 'over' && <span class="badge">{code}</span>}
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
  );
}
