import type { JSX } from 'preact';
import { named } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { Icon } from '../../ui/icon.tsx';
import css from './challenge.module.css';

const t = texts('daily', 'challenge');

interface Props {
  /** Null where the link names nobody. */
  readonly name: string | null;
  /** Above 0 where the player has won, and below where the friend has. */
  readonly lead: number;
  readonly own: string;
  readonly theirs: string;
}

/** Who won a challenge. */
export function ChallengeResult({ name, lead, own, theirs }: Props): JSX.Element {
  const verdict = lead > 0 ? 'won' : lead < 0 ? 'lost' : 'tied';
  return (
    <p class={css.challenge} data-verdict={verdict}>
      <Icon name={lead > 0 ? 'trophy' : 'flag'} />
      <span>
        <strong>{name === null ? t.nameless[verdict] : t[verdict]({ name: named(name) })}</strong>{' '}
        {t.scores({ own, theirs })}
      </span>
    </p>
  );
}
