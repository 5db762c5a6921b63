import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DayState } from '../../../progress/daily.ts';
import { dayAfter, weekdayOf } from '../../../table/days.ts';
import { href } from '../../browser/route.ts';
import { today } from '../../browser/today.ts';
import { wordDay, wordPartsOfDay } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Medal } from './medal.tsx';
import { daysOfMonth } from './month.ts';
import css from './calendar.module.css';

const t = texts('daily', 'calendar');
const medals = texts('daily', 'medals');

const A_MONDAY = '2024-01-01';

interface Props {
  readonly game: string;
  /** The day that the page shows. */
  readonly day: string;
  stateOf(day: string): DayState;
}

function DayLink({
  game,
  day,
  stage,
  medal,
  isShown,
}: Pick<Props, 'game' | 'day'> & DayState & { isShown: boolean }): JSX.Element {
  const number = Number(day.slice(8));
  if (day > today() && stage === 'new') return <span class={css.day}>{number}</span>;
  return (
    <a
      class={css.day}
      href={day === today() ? href(game, 'daily') : href(game, 'daily', day)}
      aria-label={t.day({ day: wordDay(day), state: medal ? medals[medal] : t[stage] })}
      aria-current={isShown && 'page'}
      data-stage={stage}
      data-today={day === today() || undefined}
    >
      {medal ? (
        <Medal medal={medal} />
      ) : (
        stage !== 'new' && <Icon name={stage === 'done' ? 'check' : 'pause'} />
      )}
      {number}
    </a>
  );
}

/** A month of medals. Each day up to today leads to its game. */
export function Calendar(props: Props): JSX.Element {
  const [days, setDays] = useState(() => daysOfMonth(props.day));
  const [first, last] = [days[0]!, days.at(-1)!];
  const states = days.map((day) => props.stateOf(day));
  const isLatest = last >= today();
  return (
    <section class={`paper stack ${css.calendar}`}>
      <div class="row spread">
        <Button
          icon="back"
          label={t.earlier}
          repeats
          onClick={() => setDays(daysOfMonth(dayAfter(first, -1)))}
        />
        <h2 aria-live="polite">{wordPartsOfDay(first, { month: 'long', year: 'numeric' })}</h2>
        <Button
          icon="next"
          label={t.later}
          repeats
          aria-disabled={isLatest}
          onClick={() => isLatest || setDays(daysOfMonth(dayAfter(last, 1)))}
        />
      </div>
      <div class={css.month}>
        {Array.from({ length: 7 }, (_, i) => (
          <small aria-hidden="true">{wordPartsOfDay(dayAfter(A_MONDAY, i), { weekday: 'narrow' })}</small>
        ))}
        {Array.from({ length: weekdayOf(first) }, () => (
          <span />
        ))}
        {days.map((day, i) => (
          <DayLink key={day} game={props.game} day={day} {...states[i]!} isShown={day === props.day} />
        ))}
      </div>
      <ul class={`plain row centred ${css.tally}`}>
        {(['gold', 'silver', 'bronze'] as const).map((medal) => (
          <li>
            <Medal medal={medal} />
            <span class="unseen">{medals[medal]}</span>{' '}
            {states.filter((state) => state.medal === medal).length}
          </li>
        ))}
      </ul>
      <small class="centred">{t.past}</small>
    </section>
  );
}
