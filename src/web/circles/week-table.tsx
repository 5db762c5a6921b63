import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { daysOfWeek, MEDAL_POINTS } from '../../progress/week.ts';
import type { Circle, WeekRow } from '../../protocol/circle.ts';
import { dayAfter } from '../../table/days.ts';
import { isRefusal } from '../../table/refusal.ts';
import { href } from '../browser/route.ts';
import { today } from '../browser/today.ts';
import { DAILY_BOXES } from '../games/list.ts';
import { wordPartsOfDay } from '../language/formats.ts';
import { texts } from '../language/texts.ts';
import { Rank } from '../tables/shared/rank.tsx';
import { SeatFace } from '../tables/shared/seat-face.tsx';
import { Button } from '../ui/button.tsx';
import { DailyMark, wordScore } from './daily-mark.tsx';
import { Unanswered } from './unanswered.tsx';
import { useFirstRows } from './use-first-rows.tsx';
import { useWeek, type AskedWeek, type NamedWeek } from './use-week.ts';
import css from './week-table.module.css';

const t = texts('circles', 'week');

const weekdayName = (day: string): string => wordPartsOfDay(day, { weekday: 'long' });

/** A place for each game's daily of one day. */
function DayMarks({ day, row }: { day: string; row: WeekRow }): JSX.Element {
  return (
    <span data-today={day === today() || undefined}>
      {DAILY_BOXES.map(({ id, text }) => {
        const daily = row.dailies.find((one) => one.day === day && one.game === id);
        if (!daily) return <i />;
        const context = [weekdayName(day), text.name, ...(daily.result ? [wordScore(daily.result)] : [])];
        return <DailyMark {...daily} context={context} />;
      })}
    </span>
  );
}

/** Links to the earlier dailies whose results are withheld. Today's have their own buttons. */
function ToCatchUp({ week }: { week: NamedWeek }): JSX.Element | null {
  const withheld = week.rows.flatMap(({ dailies }) => dailies.filter(({ result }) => !result));
  if (withheld.length === 0) return null;
  const missed = week.days
    .filter((day) => day < today())
    .flatMap((day) =>
      DAILY_BOXES.filter(({ id }) => withheld.some((one) => one.day === day && one.game === id)).map(
        (box) => ({
          day,
          box,
        }),
      ),
    );
  return (
    <>
      <small>{t.withheld({ count: withheld.length })}</small>
      {missed.length > 0 && (
        <details>
          <summary>{t.catchUp}</summary>
          <div class="row filled">
            {missed.map(({ day, box }) => (
              <Button href={href(box.id, 'daily', day)}>
                {box.text.name} · {weekdayName(day)}
              </Button>
            ))}
          </div>
        </details>
      )}
    </>
  );
}

function Standings({ asked: [week, askAgain], me }: { asked: AskedWeek; me: string }): JSX.Element {
  const [shown, more] = useFirstRows(week && !isRefusal(week) ? week.rows : [], me);
  if (week === undefined || isRefusal(week)) return <Unanswered refusal={week} onRetry={askAgain} />;
  return (
    <>
      <div>
        <div class={`${css.days} ${css.weekdays}`} aria-hidden="true">
          {week.days.map((day) => (
            <small data-today={day === today() || undefined}>
              {wordPartsOfDay(day, { weekday: 'short' })}
            </small>
          ))}
        </div>
        <ol class={`plain ${css.rows}`}>
          {shown.map((row) => (
            <li key={row.player} aria-current={row.player === me || undefined}>
              <div class={css.who}>
                <Rank value={row.points > 0 ? row.rank : null} isWinner={row.rank === 1 && row.points > 0} />
                <SeatFace seat={row} />
                <bdi>{row.name}</bdi>
                <b>{t.points({ points: row.points })}</b>
              </div>
              {row.dailies.length > 0 && (
                <div class={css.days}>
                  {week.days.map((day) => (
                    <DayMarks day={day} row={row} />
                  ))}
                </div>
              )}
            </li>
          ))}
        </ol>
      </div>
      {more}
      <small>{t.rule(MEDAL_POINTS)}</small>
      <ToCatchUp week={week} />
    </>
  );
}

function PastStandings({ circle, day }: { circle: Circle; day: string }): JSX.Element {
  return <Standings asked={useWeek(circle, day)} me={circle.me} />;
}

/** The members by the medals of a week's dailies. */
export function WeekTable({ circle, thisWeek }: { circle: Circle; thisWeek: AskedWeek }): JSX.Element {
  const [ago, setAgo] = useState(0);
  const monday = daysOfWeek(dayAfter(today(), -7 * ago))[0]!;
  const day = wordPartsOfDay(monday, { day: 'numeric', month: 'long' });
  return (
    <section class="paper stack">
      <div class={`row spread ${css.title}`} data-repeats>
        <Button kind="quiet" icon="back" label={t.earlier} onClick={() => setAgo(ago + 1)} />
        <h2 aria-live="polite">{ago === 0 ? t.this : ago === 1 ? t.last : t.of({ day })}</h2>
        <Button
          kind="quiet"
          icon="next"
          label={t.later}
          aria-disabled={ago === 0}
          onClick={() => setAgo(Math.max(0, ago - 1))}
        />
      </div>
      {ago === 0 ? (
        <Standings asked={thisWeek} me={circle.me} />
      ) : (
        <PastStandings circle={circle} day={monday} />
      )}
    </section>
  );
}
