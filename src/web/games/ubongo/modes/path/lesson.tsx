import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Chapter } from '../../../../../games/ubongo/path/chapters.ts';
import { lessonOn } from '../../../../../games/ubongo/path/lesson.ts';
import { levelAt } from '../../../../../games/ubongo/path/level.ts';
import { href } from '../../../../browser/route.ts';
import { announce } from '../../../../browser/toast.ts';
import { texts } from '../../../../language/texts.ts';
import { Button } from '../../../../ui/button.tsx';
import { BackButton } from '../../../../ui/screen.tsx';
import { RaceLayout } from '../../layout/race-layout.tsx';
import { SandTimer } from '../../layout/sand-timer.tsx';
import { LoneMat } from '../../mat/lone-mat.tsx';
import { afterGesture, middleOf, newAttempt } from './attempt.ts';
import { durationOf, MovingHand, PRESS, SETTLING } from './moving-hand.tsx';
import css from './lesson.module.css';

const t = texts('ubongo-path', 'level');
const ideas = texts('ubongo-path', 'ideas');

/** Time to see the covered card. */
const ENDING = 1600;

/** The hand plays a chapter's first card, to show its idea. */
export function Lesson({ chapter, onEnd }: { chapter: Chapter; onEnd(): void }): JSX.Element {
  const [level, gestures, scattered, start] = useMemo(() => {
    const first = levelAt(chapter.levels[0]!)!;
    return [first, lessonOn(first), middleOf(first), Date.now()] as const;
  }, []);
  const [attempt, setAttempt] = useState(newAttempt(level));
  const [step, setStep] = useState(0);
  const gesture = gestures[step];
  useEffect(() => announce(ideas[chapter.idea]), []);
  useEffect(() => {
    const timers = gesture
      ? [
          setTimeout(
            () => setAttempt(afterGesture(level, attempt, gesture)),
            SETTLING + PRESS * durationOf(gesture),
          ),
          setTimeout(() => setStep(step + 1), SETTLING + durationOf(gesture)),
        ]
      : [setTimeout(onEnd, ENDING)];
    return () => timers.forEach(clearTimeout);
  }, [step]);

  const { puzzle, goal } = level;
  return (
    <RaceLayout
      bar={
        <>
          <BackButton to={href('ubongo', 'path')} />
          {goal.kind === 'sand' ? (
            <SandTimer sand={{ from: start, until: start + goal.time }} warns={false} now={Date.now} />
          ) : (
            <b class={css.title}>{t.watch}</b>
          )}
          <Button kind="primary" icon="play" autofocus onClick={onEnd}>
            {t.myTurn}
          </Button>
        </>
      }
    >
      <MovingHand gesture={gesture} isAdvice={false}>
        <LoneMat
          puzzle={puzzle}
          arrangement={attempt.arrangement}
          search={{ scattered, taken: attempt.held, isLocked: false, take: () => true }}
          caption={ideas[chapter.idea]}
          staysLoose={gesture !== undefined}
          onChange={() => undefined}
        >
          <b>{t.myTurn}</b>
        </LoneMat>
      </MovingHand>
    </RaceLayout>
  );
}
