import { ROUNDS, type DiceOptions } from '../../../../../games/dice/options.ts';
import { DEFAULT_SCORING } from '../../../../../games/dice/score.ts';

/** The same for everyone, so that scores compare. */
export const DAILY_OPTIONS: DiceOptions = {
  ...DEFAULT_SCORING,
  rounds: ROUNDS[DEFAULT_SCORING.preset],
  hints: false,
  byHand: false,
  dice: null,
};

/** A saved day may have been played by another edition, or with the house rule. */
export const isByDailyRules = ({ preset, lenientNine }: DiceOptions): boolean =>
  preset === DAILY_OPTIONS.preset && lenientNine === DAILY_OPTIONS.lenientNine;
