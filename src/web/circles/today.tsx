import type { JSX } from 'preact';
import { leadOver } from '../../progress/daily-race.ts';
import type { DailyResult } from '../../progress/week.ts';
import type { Circle } from '../../protocol/circle.ts';
import { isRefusal } from '../../table/refusal.ts';
import { href } from '../browser/route.ts';
import { today } from '../browser/today.ts';
import { DAILY_BOXES, type DailyBox } from '../games/list.ts';
import { texts } from '../language/texts.ts';
import { SeatFace } from '../tables/shared/seat-face.tsx';
import { Button } from '../ui/button.tsx';
import { DailyMark, wordScore } from './daily-mark.tsx';
import { useFirstRows } from './use-first-rows.tsx';
import type { AskedWeek, NamedWeek } from './use-week.ts';
import css from './today.module.css';

const t = texts('circles', 'today');

/** Above 0 where the first is the better. */
function lead(own: DailyResult | null, other: DailyResult | null): number {
  if (!own || !other) return 0;
  if ('times' in own) return 'times' in other ? leadOver(own.times, other.times) : 0;
  return 'points' in other ? own.points - other.points : 0;
}

function Daily({ box, me, week }: { box: DailyBox; me: string; week: NamedWeek | null }): JSX.Element {
  const played = (week?.rows ?? [])
    .flatMap(({ dailies, ...member }) =>
      dailies
        .filter(({ day, game }) => day === today() && game === box.id)
        .map(({ result }) => ({ ...member, result })),
    )
    .sort((a, b) => lead(b.result, a.result));
  const [shown, more] = useFirstRows(played, me);
  const isToPlay = box.dailyState()?.stage !== 'done';
  return (
    <section class={`paper ${css.daily}`} data-game={box.id}>
      <header>
        <box.Cover class={css.cover} />
        <h2>
          {box.text.name}
          <small>{box.text.dailyLink}</small>
        </h2>
        {isToPlay && (
          <Button class={css.play} label={t.playDaily({ game: box.text.name })} href={href(box.id, 'daily')}>
            {t.play}
          </Button>
        )}
      </header>
      {played.length > 0 && (
        <ol class="plain">
          {shown.map(({ player, result, ...member }) => (
            <li key={player} aria-current={player === me || undefined}>
              <SeatFace seat={member} />
              <bdi>{member.name}</bdi>
              {result && <b>{wordScore(result)}</b>}
              <DailyMark game={box.id} result={result} />
            </li>
          ))}
        </ol>
      )}
      {more}
      {week && played.length === 0 && <small>{t.nobody}</small>}
      {isToPlay && played.some(({ result }) => !result) && <small>{t.playToSee}</small>}
    </section>
  );
}

/** Who has played each of today's dailies, and how, once the player has too. */
export function Today({ circle, week }: { circle: Circle; week: AskedWeek[0] }): JSX.Element {
  return (
    <>
      {DAILY_BOXES.map((box) => (
        <Daily box={box} me={circle.me} week={week && !isRefusal(week) ? week : null} />
      ))}
    </>
  );
}
