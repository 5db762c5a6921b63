import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { LESSON_RULES, type Task } from '../../../../games/dice/lessons/lessons.ts';
import { BONUSES, bonusPoints, COUNTS } from '../../../../games/dice/score.ts';
import { cue } from '../../../browser/sound.ts';
import { texts } from '../../../language/texts.ts';
import { Button } from '../../../ui/button.tsx';
import { BoardLayout } from '../board/board-layout.tsx';
import { MoveButton } from '../board/move-button.tsx';
import { ask } from '../coach/ask.ts';
import { WhyDialog } from '../coach/why-dialog.tsx';
import { scoreKept } from '../tray/kept-score.ts';
import { Surface } from '../tray/surface.tsx';
import { verdictOnCount, verdictOnDice, type Verdict } from './verdict.ts';
import css from './task-board.module.css';

const t = texts('dice-path', 'task');
const quiz = texts('dice-coach', 'quiz');
const reasons = texts('dice-why', 'reasons');

const SCORES = [...new Set([...COUNTS, ...BONUSES.map((bonus) => bonusPoints(bonus, LESSON_RULES))])];

function wordTask(task: Task): string {
  if (task.kind !== 'keep') return t[task.kind];
  return task.target === undefined
    ? quiz.question({ rolls: task.rollsLeft })
    : t.reach({ points: task.target });
}

interface Props {
  readonly task: Task;
  readonly idea: string;
  readonly header: ComponentChildren;
  /** Told of every answer to this task. */
  onMark(isRight: boolean): void;
  onNext(): void;
}

/** Poses a task, and shows how the answer was marked. A wrong one may be tried again, or shown. */
export function TaskBoard({ task, idea, header, onMark, onNext }: Props): JSX.Element {
  const { faces, kind } = task;
  const [kept, setKept] = useState<readonly number[]>([]);
  const [isWaiting, setWaiting] = useState(false);
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const [isRevealed, setRevealed] = useState(false);
  const [isExplained, setExplained] = useState(false);
  const caption = useRef<HTMLParagraphElement>(null);
  useEffect(() => void (kind === 'keep' && ask({ kind: 'warm', options: LESSON_RULES })), []);
  useEffect(() => caption.current!.focus({ preventScroll: true }), [verdict, isRevealed]);

  function show(given: Verdict): void {
    setVerdict(given);
    if (given.isRight === null) return;
    cue(given.isRight ? 'score' : 'wrong');
    onMark(given.isRight);
  }
  async function check(): Promise<void> {
    setWaiting(true);
    show(await verdictOnDice(task, kept));
    setWaiting(false);
  }
  function change(dice: readonly number[]): void {
    setKept(dice);
    setVerdict(null);
  }

  const showsAnswer = verdict !== null && (isRevealed || kind === 'count');
  const isSettled = showsAnswer || verdict?.isRight === true;
  const onTray = showsAnswer ? verdict.answer : kept;

  function buttons(): ComponentChildren {
    const why = kind === 'keep' && verdict && verdict.isRight !== null && (
      <MoveButton label={reasons.why} act={() => setExplained(true)} />
    );
    if (isSettled) return [why, <MoveButton key="next" isPrimary label={t.next} act={onNext} />];
    if (verdict?.isRight === false)
      return [why, <MoveButton key="show" label={t.show} act={() => setRevealed(true)} />];
    if (kind !== 'count') {
      const label = isWaiting ? t.checking : kind === 'spot' ? t.check : quiz.keep({ dice: kept.length });
      return (
        <MoveButton
          isPrimary
          label={label}
          act={isWaiting || (kind === 'spot' && kept.length === 0) ? undefined : check}
        />
      );
    }
    return (
      <div class={css.scores} role="group" aria-label={t.count}>
        {SCORES.map((points) => (
          <Button onClick={() => show(verdictOnCount(task, points))}>{`${points}`}</Button>
        ))}
      </div>
    );
  }

  function words(): [headline: string, text: string] {
    if (!verdict) return [wordTask(task), idea];
    if (isRevealed) return [t.answer, idea];
    if (verdict.isRight === null) return [t.unmarked, verdict.reason()];
    return [verdict.isRight ? t.right : isSettled ? t.wrong : t.retry, verdict.reason()];
  }
  const [headline, text] = words();

  return (
    <BoardLayout
      header={header}
      dice={
        <Surface
          faces={faces}
          kept={onTray}
          melds={scoreKept(faces, onTray, LESSON_RULES).melds}
          onKeep={isSettled || isWaiting ? undefined : change}
        />
      }
      caption={
        <p ref={caption} tabIndex={-1} class={css.caption} data-right={verdict?.isRight}>
          <strong>{headline}</strong> {text}
        </p>
      }
      buttons={buttons()}
    >
      {isExplained && task.kind === 'keep' && (
        <WhyDialog
          position={{ faces, rollsLeft: task.rollsLeft, target: task.target }}
          tried={kept}
          options={LESSON_RULES}
          onClose={() => setExplained(false)}
        />
      )}
    </BoardLayout>
  );
}
