import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fetchScores } from '../../client/circles.ts';
import type { Circle } from '../../protocol/circle.ts';
import { isRefusal } from '../../table/refusal.ts';
import { BASE } from '../browser/route.ts';
import { texts } from '../language/texts.ts';
import { Tallies } from '../tables/progress/rivals.tsx';
import { SeatFace } from '../tables/shared/seat-face.tsx';
import { Unanswered } from './unanswered.tsx';
import { useAnswer } from './use-answer.ts';

const t = texts('circles', 'scores');

/** Any member's games won and lost against each of the others, starting with the player's own. */
export function Scores({ circle: { id, members, me } }: { circle: Circle }): JSX.Element {
  const [chosen, choose] = useState(me);
  const whose = members.some(({ player }) => player === chosen) ? chosen : me;
  const [scores, askAgain] = useAnswer((token) => fetchScores(BASE, token, id, whose), whose);
  const rows =
    scores &&
    !isRefusal(scores) &&
    scores.flatMap((score) =>
      members
        .filter(({ player }) => player === score.player)
        .map((member) => ({ ...score, name: member.name, face: <SeatFace seat={member} /> })),
    );
  return (
    <section class="paper stack">
      <h2>{t.title}</h2>
      <label class="field">
        {t.whose}
        <select value={whose} onChange={(event) => choose(event.currentTarget.value)}>
          {members.map(({ player, name }) => (
            <option key={player} value={player}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {!rows ? (
        <Unanswered refusal={isRefusal(scores) ? scores : undefined} onRetry={askAgain} />
      ) : rows.length > 0 ? (
        <Tallies rows={rows} />
      ) : (
        <small>{t.none}</small>
      )}
    </section>
  );
}
