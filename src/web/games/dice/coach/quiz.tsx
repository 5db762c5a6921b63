import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Explanation, Grade, RollsLeft, Setup } from '../../../../games/dice/coach/question.ts';
import { costOf, isAsGood } from '../../../../games/dice/coach/compare.ts';
import { gradeOf } from '../../../../games/dice/coach/grade.ts';
import type { Face } from '../../../../games/dice/face.ts';
import { Button } from '../../../ui/button.tsx';
import { cue } from '../../../browser/sound.ts';
import { number } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import { DiceRow } from '../art/dice-row.tsx';
import { scoreKept } from '../tray/kept-score.ts';
import { Surface } from '../tray/surface.tsx';
import { Advice } from './advice.tsx';
import { CoachAnswer } from './coach-answer.tsx';
import { GradeBadge } from './grade-badge.tsx';
import css from './quiz.module.css';

const t = texts('dice-coach', 'quiz');

interface Props {
  readonly faces: readonly Face[];
  readonly rollsLeft: RollsLeft;
  readonly options: Setup;
  /** The next step, shown with the verdict. */
  readonly children?: ComponentChildren;
  onGrade?(grade: Grade): void;
}

function Verdict({ best, tried, onGrade }: Explanation & Pick<Props, 'onGrade'>): JSX.Element {
  const cost = costOf(best, tried!);
  const grade = gradeOf(cost);
  const text = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    text.current!.focus();
    cue(grade === 'best' ? 'bonus' : grade === 'good' ? 'score' : 'wrong');
    onGrade?.(grade);
  }, []);
  return (
    <p ref={text} tabIndex={-1}>
      <strong>
        <GradeBadge grade={grade} />
      </strong>{' '}
      {cost === 0
        ? t.perfect
        : !isAsGood(best, tried!) && t.cost({ points: number(cost / 100, 2), rank: tried!.rank })}
    </p>
  );
}

/** Poses one decision, and weighs the answer. */
export function Quiz({ faces, rollsLeft, options, children, onGrade }: Props): JSX.Element {
  const [kept, setKept] = useState<readonly number[]>([]);
  const [isAnswered, setAnswered] = useState(false);
  const question = useRef<HTMLParagraphElement>(null);
  useEffect(() => question.current?.focus({ preventScroll: true }), [isAnswered]);
  if (!isAnswered) {
    return (
      <div class="stack">
        <p ref={question} tabIndex={-1}>
          <strong>{t.question({ rolls: rollsLeft })}</strong>
        </p>
        <Surface
          class={css.dice}
          faces={faces}
          kept={kept}
          melds={scoreKept(faces, kept, options).melds}
          onKeep={setKept}
        />
        <Button kind="primary" onClick={() => setAnswered(true)}>
          {t.keep({ dice: kept.length })}
        </Button>
      </div>
    );
  }
  return (
    <CoachAnswer question={{ kind: 'explain', options, faces, rollsLeft, tried: kept }}>
      {(explanation) => (
        <div class="stack">
          <Verdict {...explanation} onGrade={onGrade} />
          <div class="row filled">
            <Button icon="undo" onClick={() => setAnswered(false)}>
              {t.again}
            </Button>
            {children}
          </div>
          <div>
            <small>{t.roll}</small>
            <DiceRow faces={faces} />
          </div>
          <Advice faces={faces} explanation={explanation} />
        </div>
      )}
    </CoachAnswer>
  );
}
