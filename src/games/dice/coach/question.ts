// What the coach service can be asked, and what it answers: plain data, which crosses to and from a worker unchanged.
// This file holds types alone, so a page that imports it loads none of the coach.
import type { BotQuestion } from '../../../table/table.ts';
import type { DiceSet } from '../face.ts';
import type { MistakeKind } from '../mistake.ts';
import type { DiceMove } from '../move.ts';
import type { DiceOptions } from '../options.ts';
import type { ReviewQuestion } from '../played.ts';
import type { Scoring } from '../score.ts';
import type { Choice, Hint, HintRequest, ImpossibleRoll } from './advice.ts';
import type { Assessment, AssessQuestion } from './assess.ts';
import type { ExplainRequest, Explanation } from './explain.ts';
import type { Unavailable } from './kernel.ts';
import type { Odds } from './odds.ts';
import type { Review } from './review.ts';
import type { Exercise } from './trainer.ts';

export type { BonusChances } from './bonus-rolls.ts';
export type { RollsLeft } from './coach.ts';
export type { Position, Prospect } from './explain.ts';
export type { Progress } from './odds.ts';
export type { Grade, Hundredths } from './grade.ts';
export type { Decision, ReviewedPlayer, ReviewedTurn } from './review.ts';
export type { Choice, Explanation, Odds, Unavailable };

/** The dice and the rules. A table's options are one. */
export interface Setup extends Scoring {
  /** Null for the default dice. */
  readonly dice: DiceSet | null;
}

export type Question =
  | { readonly kind: 'warm'; readonly options: Setup }
  | ({ readonly kind: 'hint'; readonly options: Setup } & HintRequest)
  | ({ readonly kind: 'explain'; readonly options: Setup } & ExplainRequest)
  | { readonly kind: 'par'; readonly options: DiceOptions; readonly secret: string }
  | { readonly kind: 'odds'; readonly options: Setup }
  | {
      readonly kind: 'exercise';
      readonly options: Setup;
      readonly seed: string;
      readonly mistake?: MistakeKind;
    }
  | ReviewQuestion
  | AssessQuestion
  | ({ readonly kind: 'move' } & BotQuestion);

export interface Answers {
  /** The memory that the coach holds. */
  readonly warm: { readonly bytes: number } | Unavailable;
  readonly hint: Hint | ImpossibleRoll | Unavailable;
  readonly explain: Explanation | ImpossibleRoll | Unavailable;
  readonly par: { readonly points: number } | Unavailable;
  readonly odds: Odds | Unavailable;
  readonly exercise: Exercise | Unavailable;
  readonly review: Review | ImpossibleRoll | Unavailable;
  readonly assess: Assessment | ImpossibleRoll | Unavailable;
  /** Undefined leaves the move to the quick bot, as it does where the coach cannot run. */
  readonly move: DiceMove | undefined;
}

export type Answer<Q extends Question = Question> = Answers[Q['kind']];
