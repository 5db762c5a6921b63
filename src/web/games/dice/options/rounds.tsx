// The dice as a round of a games night.
import type { DiceOptions } from '../../../../games/dice/options.ts';
import { HANDICAP_POINTS } from '../../../../games/dice/rounds.ts';
import type { Format } from '../../../../table/round-rules.ts';
import { texts } from '../../../language/texts.ts';
import type { RoundUi } from '../../../tables/shared/game-ui.ts';
import { wordPoints } from '../phrases/score.ts';
import { describeWith } from './describe.ts';
import { Options } from './options.tsx';

const t = texts('night', 'dice');

/** With about 20 seconds for a turn, and so many at a table. */
const roundUi = (seats: number, wordStopping: () => string): RoundUi<DiceOptions> => ({
  Options: (props) => <Options {...props} seats={[]} />,
  // Here a round is the whole game, and hints are usually off.
  describe: (options) => describeWith(options, t.turns({ count: options.rounds }), options.hints && t.hints),
  wordMark: ({ score }) => wordPoints(score),
  wordHandicap: (handicap) => t.handicap({ points: handicap * HANDICAP_POINTS }),
  wordStopping,
  minutes: ({ rounds }) => (rounds * seats) / 3,
});

export const rounds: Readonly<Record<Format, RoundUi<DiceOptions>>> = {
  tables: roundUi(4, () => t.tablesStopping),
  duplicate: {
    ...roundUi(1.5, () => t.duplicateStopping),
    highlight: () => import('../coach/split-roll.tsx'),
  },
};
