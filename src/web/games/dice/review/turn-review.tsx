import type { JSX } from 'preact';
import { isAsGood } from '../../../../games/dice/coach/compare.ts';
import { gradeOf } from '../../../../games/dice/coach/grade.ts';
import type { Decision, ReviewedTurn } from '../../../../games/dice/coach/question.ts';
import { ROLLS } from '../../../../games/dice/rules.ts';
import { score, type Scoring } from '../../../../games/dice/score.ts';
import { Button } from '../../../ui/button.tsx';
import { texts } from '../../../language/texts.ts';
import { DiceRow } from '../art/dice-row.tsx';
import { MeldFigure } from '../art/meld-figure.tsx';
import { AdviceSection } from '../coach/advice-section.tsx';
import { GradeBadge } from '../coach/grade-badge.tsx';
import { KeepRow } from '../coach/keep-row.tsx';
import { signed } from './signed.ts';
import css from './turn-review.module.css';

const t = texts('dice-coach', 'turn');
const reasons = texts('dice-why', 'reasons');

interface Props {
  readonly turn: ReviewedTurn;
  readonly scoring: Scoring;
  readonly isOpen: boolean;
  onRetry(decision: Decision): void;
  onExplain(decision: Decision): void;
}

/** Each decision of a turn beside the best one. */
export function TurnReview({ turn, scoring, isOpen, onRetry, onExplain }: Props): JSX.Element {
  const worst = gradeOf(Math.max(turn.missed, ...turn.decisions.map(({ cost }) => cost)));
  return (
    <details class={css.turn} open={isOpen}>
      <summary>
        <span>
          {t.round({ round: turn.round + 1, points: turn.points })}
          <small>{t.split({ luck: signed(turn.luck), skill: signed(turn.skill) })}</small>
        </span>
        <GradeBadge grade={worst} />
      </summary>
      <div class="stack">
        {turn.decisions.map((decision) => {
          const { faces, rollsLeft, played, best, cost, grade } = decision;
          const title = (
            <>
              {t.roll({ roll: ROLLS - rollsLeft })}{' '}
              <GradeBadge grade={grade} cost={cost > 0 ? signed(-cost) : undefined} />
            </>
          );
          return (
            <AdviceSection title={title}>
              <DiceRow faces={faces} />
              <small>{t.played}</small>
              <KeepRow faces={faces} choice={played} />
              {cost > 0 && (
                <>
                  <small>{t.best}</small>
                  <KeepRow faces={faces} choice={best} isBest />
                  {isAsGood(best, played) && <small>{reasons.close}</small>}
                </>
              )}
              <div class="row filled">
                <Button icon="hint" onClick={() => onExplain(decision)}>
                  {reasons.why}
                </Button>
                {!isAsGood(best, played) && (
                  <Button icon="undo" onClick={() => onRetry(decision)}>
                    {t.retry}
                  </Button>
                )}
              </div>
            </AdviceSection>
          );
        })}
        <AdviceSection title={turn.missed > 0 ? t.missed({ points: turn.missed / 100 }) : t.end}>
          <MeldFigure faces={turn.faces} melds={score(turn.faces, scoring).melds} />
        </AdviceSection>
      </div>
    </details>
  );
}
