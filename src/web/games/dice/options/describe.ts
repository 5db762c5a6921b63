import type { DiceOptions } from '../../../../games/dice/options.ts';
import { texts } from '../../../language/texts.ts';
import { series } from '../phrases/series.ts';

const t = texts('dice', 'optionsSummary');

/** Every option that is not the default, given the words for the game's length and for its hints. */
export function describeWith(
  { preset, lenientNine, byHand, dice }: DiceOptions,
  length: string,
  hints: string | false,
): string {
  const parts = [
    length,
    preset === 'en' && t.english,
    lenientNine && t.lenient,
    hints,
    byHand && t.byHand,
    dice !== null && t.own,
  ];
  return series(
    'comma',
    parts.filter((part) => part !== false),
  );
}

export const describeOptions = (options: DiceOptions): string =>
  describeWith(options, t.rounds({ count: options.rounds }), !options.hints && t.noHints);
