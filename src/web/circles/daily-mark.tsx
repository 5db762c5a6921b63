import type { JSX } from 'preact';
import type { DailyResult } from '../../progress/week.ts';
import { texts } from '../language/texts.ts';
import { Medal } from '../tables/daily/medal.tsx';
import { wordResult } from '../tables/daily/race-result.ts';
import { Icon } from '../ui/icon.tsx';
import css from './daily-mark.module.css';

const t = texts('circles', 'today');
const medals = texts('app', 'shortcuts');

export const wordScore = (result: DailyResult): string =>
  'points' in result ? t.points({ points: result.points }) : wordResult(result.times);

interface Props {
  readonly game: string;
  /** Null where it is withheld. */
  readonly result: DailyResult | null;
  /** Which daily it is, and how it went, where nothing beside it says so. */
  readonly context?: readonly string[];
}

/** A finished daily: its medal, a tick where it has none, or a question mark. */
export function DailyMark({ game, result, context = [] }: Props): JSX.Element {
  const label = [...context, result ? medals[result.medal ?? 'done'] : t.hidden].join(' · ');
  return (
    <span
      class={css.mark}
      role="img"
      aria-label={label}
      title={label}
      data-game={game}
      data-hidden={!result || undefined}
    >
      {!result ? '?' : result.medal ? <Medal medal={result.medal} /> : <Icon name="check" />}
    </span>
  );
}
