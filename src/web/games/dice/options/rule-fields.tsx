import type { JSX } from 'preact';
import { MAX_ROUNDS, ROUNDS } from '../../../../games/dice/options.ts';
import { bonusPoints, type Scoring } from '../../../../games/dice/score.ts';
import { texts } from '../../../language/texts.ts';
import { Choice, Stepper, Toggle } from '../../../ui/fields.tsx';

const t = texts('dice', 'options');

interface Props<T> {
  readonly value: T;
  /** No choice makes the game shorter than this. */
  readonly roundsPlayed?: number;
  onChange(value: T): void;
}

type Rules = Scoring & { readonly rounds: number };

/** The edition and the house rule. The number of rounds follows the edition, unless it has been changed. */
export function ScoringFields<T extends Rules>({ value, roundsPlayed = 0, onChange }: Props<T>): JSX.Element {
  const roundsIn = (preset: Scoring['preset']): number =>
    Math.max(ROUNDS[preset], roundsPlayed, value.rounds === ROUNDS[value.preset] ? 0 : value.rounds);
  return (
    <>
      <Choice
        label={t.edition}
        note={t.editionNote({ rounds: ROUNDS[value.preset], points: bonusPoints('long-run', value) })}
        value={value.preset}
        options={(['fr', 'en'] as const).map((preset) => ({ value: preset, label: t.editions[preset] }))}
        onChange={(preset) => onChange({ ...value, preset, rounds: roundsIn(preset) })}
      />
      <Toggle
        label={t.lenient}
        note={t.lenientNote}
        value={value.lenientNine}
        onChange={(lenientNine) => onChange({ ...value, lenientNine })}
      />
    </>
  );
}

/** The number of rounds, and the scoring. */
export function RuleFields<T extends Rules>({ value, roundsPlayed = 0, onChange }: Props<T>): JSX.Element {
  return (
    <>
      <Stepper
        label={t.rounds}
        value={value.rounds}
        min={Math.max(ROUNDS[value.preset], roundsPlayed)}
        max={MAX_ROUNDS}
        onChange={(rounds) => onChange({ ...value, rounds })}
      />
      <ScoringFields value={value} roundsPlayed={roundsPlayed} onChange={onChange} />
    </>
  );
}
