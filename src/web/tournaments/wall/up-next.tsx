import type { JSX } from 'preact';
import { texts } from '../../language/texts.ts';
import { Countdown } from '../shared/countdown.tsx';
import { wordRound } from '../shared/phrases.ts';
import type { Night } from '../shared/use-tournament.ts';
import css from './up-next.module.css';

const t = texts('night-results', 'wall');

/** The round that follows those which are over, and when. */
export function UpNext({ night }: { night: Night }): JSX.Element {
  const { view } = night;
  const next = view.rounds.find(({ phase }) => phase !== 'over');
  const words = next && (next.phase === 'waiting' ? t.next : t.now)({ round: wordRound(next) });
  return (
    <p class={css.next}>
      {words ?? t.thanks}
      {view.nextAt !== null && (
        <span class={css.countdown}>
          {t.startsIn} <Countdown night={night} until={view.nextAt} />
        </span>
      )}
    </p>
  );
}
