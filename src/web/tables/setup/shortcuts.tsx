import type { JSX } from 'preact';
import type { DailyState } from '../../../progress/daily.ts';
import { href } from '../../browser/route.ts';
import type { DailyBox } from '../../games/list.ts';
import { texts } from '../../language/texts.ts';
import { Icon } from '../../ui/icon.tsx';
import { Medal } from '../daily/medal.tsx';
import css from './shortcuts.module.css';

const t = texts('app', 'shortcuts');

function Streak({ streak }: DailyState): JSX.Element | null {
  if (streak === 0) return null;
  return (
    <b class={css.streak}>
      <Icon name="flame" />
      <span aria-hidden="true">{streak}</span>
      <span class="unseen">, {t.streak({ days: streak })}</span>
    </b>
  );
}

/**
 * A box's daily and its path, with where the player stands. The links work, and have their size, before that is known.
 * With `skipsMap`, a player who has begun the path goes straight to their next level.
 */
export function Shortcuts({ box, skipsMap }: { box: DailyBox; skipsMap?: boolean }): JSX.Element {
  const { id, text } = box;
  const [daily, path] = [box.dailyState(), box.pathState()];
  const next = path?.stars ? path.next : null;
  return (
    <div class={css.shortcuts}>
      <a href={href(id, 'daily')} data-stage={daily?.stage}>
        {daily?.medal ? (
          <Medal medal={daily.medal} />
        ) : (
          <Icon name={daily?.stage === 'done' ? 'check' : 'calendar'} />
        )}
        <span>
          <strong>{text.dailyLink}</strong>
          <small>
            {daily && t[daily.medal ?? daily.stage]}
            {daily && <Streak {...daily} />}
          </small>
        </span>
      </a>
      <a href={next && skipsMap ? href(id, 'path', String(next)) : href(id, 'path')}>
        <Icon name="flag" />
        <span>
          <strong>{text.pathLink}</strong>
          <small>{next ? text.nextStep({ n: next }) : path && (path.stars ? t.stars(path) : t.start)}</small>
        </span>
      </a>
    </div>
  );
}
