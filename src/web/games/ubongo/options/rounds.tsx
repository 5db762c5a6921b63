// Ubongo as a round of a games night.
import { PIECES_PER_SIDE, type Side } from '../../../../games/ubongo/side.ts';
import { SECONDS } from '../../../../games/ubongo/options.ts';
import { duplicateSeconds, type TablesRound } from '../../../../games/ubongo/rounds.ts';
import type { DuplicateRound } from '../../../../games/ubongo/round-rules.ts';
import { texts } from '../../../language/texts.ts';
import type { RoundUi } from '../../../tables/shared/game-ui.ts';
import { wordCards } from '../phrases/names.ts';
import { FewerColours, VariantChoice } from './fields.tsx';
import { describe } from './options.tsx';
import { duplicateUi, RaceFields, type RoundBox } from './race-rounds.tsx';

const t = texts('night', 'ubongo');

const box: RoundBox<Side> = {
  sides: PIECES_PER_SIDE,
  labels: texts('ubongo', 'options'),
  words: t,
  wordCount: wordCards,
  duplicateSeconds,
};

const tables: RoundUi<TablesRound> = {
  Options: ({ options, onChange }) => (
    <>
      <RaceFields box={box} options={options} onChange={onChange} usual={SECONDS[options.side]} />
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
  ...duplicateUi(box),
  highlight: () => import('./split-card.tsx'),
};

export const rounds = { tables, duplicate };
