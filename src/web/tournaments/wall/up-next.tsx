import type { JSX } from 'preact';
import { useTicking } from '../../browser/ticking.ts';
import { texts } from '../../language/texts.ts';
import { wordRound } from '../shared/phrases.ts';
import type { Night } from '../shared/use-tournament.ts';
import css from './up-next.module.css';

const t = texts('night-results', 'wall');

function Countdown({ to, now }: { to: number; now(): number }): JSX.Element {
  const left = Math.max(0, Math.ceil((to - useTicking(now)) / 1000));
  return (
    <span class={css.countdown} role="timer">
      {t.startsIn}{' '}
      <b>
        {Math.floor(left / 60)}:{String(left % 60).padStart(2, '0')}
      </b>
    </span>
  );
}

/** The round that follows those which are over, and when. */
export function UpNext({ night: { view, connection } }: { night: Night }): JSX.Element {
  const next = view.rounds.find(({ phase }) => phase !== 'over');
  const words = next && (next.phase === 'waiting' ? t.next : t.now)({ round: wordRound(next) });
  return (
    <p class={css.next}>
      {words ?? t.thanks}
      {view.nextAt !== null && <Countdown to={view.nextAt} now={() => connection.now()} />}
    </p>
  );
}
