// The big box as a round of a games night.
import { ROUNDS, SECONDS } from '../../../../games/ubongo-big/options.ts';
import { duplicateSeconds, HEAD_START, type BigTablesRound } from '../../../../games/ubongo-big/rounds.ts';
import { nextColours } from '../../../../games/ubongo-big/gems.ts';
import { PIECES_PER_SIDE, type Side } from '../../../../games/ubongo-big/side.ts';
import type { DuplicateRound } from '../../../../games/ubongo/round-rules.ts';
import { texts } from '../../../language/texts.ts';
import type { RoundUi } from '../../../tables/shared/game-ui.ts';
import { duplicateUi, RaceFields, type RoundBox } from '../../ubongo/options/race-rounds.tsx';
import { wordBoards, wordColours, wordScore } from '../phrases/names.ts';
import { describe, GemChoice } from './options.tsx';

const t = texts('night', 'ubongoBig');

const box: RoundBox<Side> = {
  sides: PIECES_PER_SIDE,
  labels: texts('ubongo-big', 'options'),
  words: t,
  wordCount: wordBoards,
  duplicateSeconds,
};

const tables: RoundUi<BigTablesRound> = {
  Options: ({ options, onChange }) => (
    <>
      <GemChoice value={options.gems} onChange={(gems) => onChange({ ...options, gems })} />
      <RaceFields box={box} options={options} onChange={onChange} usual={SECONDS} />
    </>
  ),
  describe: (options) => describe({ ...options, handicap: [] }),
  wordMark: (mark, { gems }) =>
    gems === 'rows' ? wordColours([mark.score, ...nextColours(mark)]) : wordScore(mark.score, gems),
  wordHandicap: (steps) => t.tablesHandicap({ steps, points: HEAD_START.bag }),
  wordStopping: () => t.tablesStopping,
  // Each race is followed by the taking of gems.
  minutes: ({ timer }) => (ROUNDS * (20 + (timer === 'auto' ? SECONDS : timer))) / 60,
};

const duplicate: RoundUi<DuplicateRound<Side>> = {
  ...duplicateUi(box),
  highlight: () => import('./split-board.tsx'),
};

export const rounds = { tables, duplicate };
