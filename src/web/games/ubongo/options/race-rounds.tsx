// What the two boxes share as rounds of a games night.
import type { JSX } from 'preact';
import type { Side } from '../../../../games/ubongo/side.ts';
import { CARDS_PER_PILE } from '../../../../games/ubongo/deck.ts';
import { slowedBy, type DuplicateRound } from '../../../../games/ubongo/round-rules.ts';
import { percent, seconds } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import type { RoundOptionsProps, RoundUi } from '../../../tables/shared/game-ui.ts';
import { Choice, Stepper } from '../../../ui/fields.tsx';
import { wordSeconds, wordSide } from '../phrases/names.ts';
import { SideChoice, TimerLength, type Sides } from './fields.tsx';

const t = texts('night', 'ubongo');
const labels = texts('ubongo', 'options');

export interface RoundBox<S extends Side> {
  readonly sides: Sides<S>;
  /** Sections of catalogues, which follow the language. */
  readonly labels: Pick<typeof labels, 'side'>;
  readonly words: Pick<typeof t, 'cards' | 'duplicateStopping'>;
  /** So many cards, or boards. */
  wordCount(count: number): string;
  duplicateSeconds(round: DuplicateRound<S>): number;
}

export function RaceFields<S extends Side, T extends Omit<DuplicateRound<S>, 'cards'>>(
  props: RoundOptionsProps<T> & { box: RoundBox<S>; usual: number },
): JSX.Element {
  const { box, options, usual, onChange } = props;
  const { side, timer } = options;
  return (
    <>
      <SideChoice
        sides={box.sides}
        label={box.labels.side}
        value={side}
        onChange={(side) => onChange({ ...options, side })}
      />
      <Choice
        label={labels.timer}
        value={timer === 'auto' ? 'auto' : 'custom'}
        options={[
          { value: 'auto', label: labels.auto({ time: wordSeconds(usual) }) },
          { value: 'custom', label: labels.custom },
        ]}
        onChange={(kind) => onChange({ ...options, timer: kind === 'auto' ? kind : usual })}
      />
      {timer !== 'auto' && (
        <TimerLength value={timer} onChange={(timer) => onChange({ ...options, timer })} />
      )}
    </>
  );
}

export const duplicateUi = <S extends Side>(box: RoundBox<S>): RoundUi<DuplicateRound<S>> => ({
  Options: ({ options, onChange }) => (
    <>
      <Stepper
        label={box.words.cards}
        value={options.cards}
        min={1}
        max={CARDS_PER_PILE}
        onChange={(cards) => onChange({ ...options, cards })}
      />
      <RaceFields
        box={box}
        options={options}
        onChange={onChange}
        usual={box.duplicateSeconds({ ...options, timer: 'auto' })}
      />
    </>
  ),
  describe: ({ cards, side, timer }) =>
    [box.wordCount(cards), wordSide(side), ...(timer === 'auto' ? [] : [wordSeconds(timer)])].join(' · '),
  wordMark: ({ score, time }) =>
    time ? t.cardsIn({ cards: box.wordCount(score), time: seconds(time) }) : box.wordCount(score),
  wordHandicap: (handicap) => t.duplicateHandicap({ more: percent(slowedBy(handicap) - 1) }),
  wordStopping: () => box.words.duplicateStopping,
  minutes: (options) => (options.cards * box.duplicateSeconds(options)) / 60,
});
