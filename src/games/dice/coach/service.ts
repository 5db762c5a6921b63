import { Cache } from '../../../table/cache.ts';
import { isRefusal, refuse } from '../../../table/refusal.ts';
import { coachedState } from '../coached.ts';
import { DEFAULT_DICE } from '../face.ts';
import { hint } from './advice.ts';
import { assess } from './assess.ts';
import { Coach } from './coach.ts';
import { explain } from './explain.ts';
import { oddsOf } from './odds.ts';
import { parOf } from './par.ts';
import { DuelEstimator } from './duel-estimator.ts';
import type { Answer, Progress, Question, Setup, Unavailable } from './question.ts';
import { review } from './review.ts';
import { strongMove } from './strong-bot.ts';
import { pose } from './trainer.ts';

/** Answers at once, on the thread that asks. `progress` never goes back within a question. */
type CoachService = <Q extends Question>(question: Q, progress?: Progress) => Answer<Q>;

/** A server's tables share one service, and an estimator takes seconds to derive but only kilobytes to keep. */
const ESTIMATORS_KEPT = 64;

/**
 * The service takes no memory until it is asked something, then stays warm for the last dice and rules. One that serves
 * many tables also keeps the last `setsKept` sets of dice.
 */
export function createCoachService(setsKept = 0): CoachService {
  let loaded: Coach | null = null;
  let isMiscompiled = false;
  const estimators = new Cache<DuelEstimator>(ESTIMATORS_KEPT);

  function coachFor(options: Setup): Coach | Unavailable {
    const dice = options.dice ?? DEFAULT_DICE;
    const coach = loaded?.use(dice, options) ?? Coach.load(dice, options, setsKept);
    if (!isRefusal(coach)) loaded = coach;
    return coach;
  }

  function estimatorFor(coach: Coach, options: Setup): DuelEstimator {
    const estimator = estimators.get(coach.key) ?? new DuelEstimator(coach, options);
    estimators.set(coach.key, estimator);
    return estimator;
  }

  function answer(question: Question, progress: Progress): Answer {
    if (question.kind === 'move') {
      const state = coachedState(question);
      const coach = state && coachFor(state.options);
      if (!coach || isRefusal(coach)) return undefined;
      return strongMove(coach, state, question.level, (turns) =>
        estimatorFor(coach, state.options).row(coach, turns),
      );
    }
    progress(0);
    const coach = coachFor(question.options);
    if (isRefusal(coach)) return coach;
    const scored = ['warm', 'hint', 'explain'].includes(question.kind) ? 0.7 : 0.25;
    const rest: Progress = (fraction) => progress(scored + (1 - scored) * fraction);
    rest(0);
    switch (question.kind) {
      case 'warm':
        coach.warm();
        return { bytes: coach.bytes };
      case 'hint':
        return hint(coach, question);
      case 'explain':
        return explain(coach, question, question.options);
      case 'par':
        return { points: parOf(coach, question.options, question.secret) };
      case 'odds':
        return oddsOf(coach, rest);
      case 'exercise':
        return pose(coach, question.seed, question.options, question.mistake);
      case 'assess':
        return assess(coach, question, (turns) => estimatorFor(coach, question.options).row(coach, turns));
      case 'review':
        return review(coach, question, rest);
    }
  }

  function checkedAnswer(question: Question, progress: Progress): Answer {
    const given = isMiscompiled ? undefined : answer(question, progress);
    isMiscompiled ||= loaded?.isSound() === false;
    if (!isMiscompiled) return given;
    return question.kind === 'move' ? undefined : refuse('no-simd');
  }

  return <Q extends Question>(question: Q, progress: Progress = () => undefined) =>
    checkedAnswer(question, progress) as Answer<Q>;
}
