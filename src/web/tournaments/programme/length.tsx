import type { JSX } from 'preact';
import { texts } from '../../language/texts.ts';
import type { RoundPlan } from '../shared/phrases.ts';
import { useRoundUis } from '../shared/round-ui.ts';

const t = texts('night', 'setup');

/** To look at the standings, and for the slowest table. */
const MINUTES_BETWEEN = 2;

/** So many rounds, and roughly how long they take. */
export function Length({ rounds }: { rounds: readonly RoundPlan[] }): JSX.Element {
  const uiOf = useRoundUis();
  const count = rounds.length;
  if (!uiOf) return <>{t.rounds({ count })}</>;
  const minutes = rounds.reduce(
    (sum, round) => sum + uiOf(round).minutes(round.options) + MINUTES_BETWEEN,
    0,
  );
  return <>{`${t.rounds({ count })} · ${t.minutes({ minutes: 5 * Math.ceil(minutes / 5) })}`}</>;
}
