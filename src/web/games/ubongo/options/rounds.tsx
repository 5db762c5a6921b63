// Ubongo as a round of a games night.
import type { JSX } from 'preact';
import { PIECES_PER_SIDE, type Side } from '../../../../games/ubongo/card.ts';
import { CARDS_PER_PILE } from '../../../../games/ubongo/deck.ts';
import { SECONDS } from '../../../../games/ubongo/options.ts';
import { duplicateSeconds, type TablesRound } from '../../../../games/ubongo/rounds.ts';
import { slowedBy, type DuplicateRound } from '../../../../games/ubongo/round-rules.ts';
import { percent, seconds } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import type { RoundOptionsProps, RoundUi } from '../../../tables/shared/game-ui.ts';
import { Choice, Stepper } from '../../../ui/fields.tsx';
import { wordCards, wordSeconds, wordSide } from '../phrases/names.ts';
import { FewerColours, SideChoice, TimerLength, VariantChoice } from './fields.tsx';
import { describe } from './options.tsx';

const t = texts('night', 'ubongo');
const labels = texts('ubongo', 'options');

function RaceFields<T extends TablesRound | DuplicateRound<Side>>(
  props: RoundOptionsProps<T> & { usual: number },
): JSX.Element {
  const { options, usual, onChange } = props;
  const { side, timer } = options;
  return (
    <>
      <SideChoice
        sides={PIECES_PER_SIDE}
        label={labels.side}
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

const tables: RoundUi<TablesRound> = {
  Options: ({ options, onChange }) => (
    <>
      <RaceFields options={options} onChange={onChange} usual={SECONDS[options.side]} />
      <VariantChoice value={options.variant} onChange={(variant) => onChange({ ...options, variant })} />
      <FewerColours
        value={options.fewerColours}
        onChange={(fewerColours) => onChange({ ...options, fewerColours })}
      />
    </>
  ),
  // One colour for each player is the usual way here.
  describe: (options) => describe({ ...options, handicap: [], fewerColours: false }),
  wordMark: ({ score }) => wordCards(score),
  wordHandicap: (steps) => t.tablesHandicap({ steps }),
  wordStopping: () => t.tablesStopping,
  // Nine races, each with its draw.
  minutes: ({ side, timer }) => (9 * (20 + (timer === 'auto' ? SECONDS[side] : timer))) / 60,
};

const duplicate: RoundUi<DuplicateRound<Side>> = {
  Options: ({ options, onChange }) => (
    <>
      <Stepper
        label={t.cards}
        value={options.cards}
        min={1}
        max={CARDS_PER_PILE}
        onChange={(cards) => onChange({ ...options, cards })}
      />
      <RaceFields
        options={options}
        onChange={onChange}
        usual={duplicateSeconds({ ...options, timer: 'auto' })}
      />
    </>
  ),
  describe: ({ cards, side, timer }) =>
    [wordCards(cards), wordSide(side), ...(timer === 'auto' ? [] : [wordSeconds(timer)])].join(' · '),
  wordMark: ({ score, time }) =>
    time ? t.cardsIn({ cards: wordCards(score), time: seconds(time) }) : wordCards(score),
  wordHandicap: (handicap) => t.duplicateHandicap({ more: percent(slowedBy(handicap) - 1) }),
  wordStopping: () => t.duplicateStopping,
  minutes: (options) => (options.cards * duplicateSeconds(options)) / 60,
  highlight: () => import('./split-card.tsx'),
};

export const rounds = { tables, duplicate };
