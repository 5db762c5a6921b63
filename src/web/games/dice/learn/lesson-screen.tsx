import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { LESSONS } from '../../../../games/dice/lessons/lessons.ts';
import { starsFor } from '../../../../games/dice/lessons/marking.ts';
import { LESSON_STARS } from '../../../../progress/lessons.ts';
import { MOST_STARS } from '../../../../progress/path.ts';
import { between } from '../../../../validation/schemas.ts';
import { celebrate } from '../../../browser/motion.ts';
import { href } from '../../../browser/route.ts';
import { cue } from '../../../browser/sound.ts';
import { announce } from '../../../browser/toast.ts';
import { texts } from '../../../language/texts.ts';
import { useDraft } from '../../../storage/draft.ts';
import { note } from '../../../storage/facts.ts';
import { Button } from '../../../ui/button.tsx';
import { Screen, Stage } from '../../../ui/screen.tsx';
import { Stars } from './stars.tsx';
import { TaskBoard } from './task-board.tsx';
import css from './lesson-screen.module.css';

const t = texts('dice-path', 'lesson');
const map = texts('dice-path', 'map');
const titles = texts('dice-path', 'titles');
const ideas = texts('dice-path', 'ideas');

/** The task that is shown, and whether each first answer so far was right. */
const progressSchema = v.object({ at: between(0, MOST_STARS - 1), firstTries: v.array(v.boolean()) });
const START = { at: 0, firstTries: [] };

function LessonEnd({
  number,
  stars,
  onAgain,
}: {
  number: number;
  stars: number;
  onAgain(): void;
}): JSX.Element {
  const { name } = LESSONS[number - 1]!;
  const next = LESSONS[number];
  useEffect(() => {
    announce(map.stars({ stars }));
    cue('win');
    if (stars === MOST_STARS) celebrate();
  }, []);
  return (
    <Screen title={map.play({ n: number })} back={href('dice', 'path')}>
      <section class="paper stack centred">
        <div class={css.prize}>
          <Stars count={stars} />
          <h2>{map.stars({ stars })}</h2>
        </div>
        <p>
          <strong>{titles[name]}</strong>
          <br />
          {ideas[name]}
        </p>
        {stars < MOST_STARS && <small>{t.toBetter}</small>}
        <Button
          kind="primary"
          icon="next"
          href={next ? href('dice', 'path', `${number + 1}`) : href('dice', 'trainer')}
        >
          {next ? t.nextLesson({ title: titles[next.name] }) : map.trainer}
        </Button>
        <div class="row">
          <Button icon="undo" onClick={onAgain}>
            {t.again}
          </Button>
          <Button icon="flag" href={href('dice', 'path')}>
            {t.map}
          </Button>
        </div>
      </section>
    </Screen>
  );
}

/** One lesson: its tasks in turn, and then its stars. `number` counts from 1. */
export function LessonScreen({ number }: { number: number }): JSX.Element {
  const { name, tasks } = LESSONS[number - 1]!;
  const [{ at, firstTries }, setProgress] = useDraft('lesson', `${number}`, progressSchema, () => START);
  const [stars, setStars] = useState<number | null>(null);

  function count(isRight: boolean): void {
    if (firstTries.length > at) return;
    const tries = [...firstTries, isRight];
    setProgress({ at, firstTries: tries });
    if (tries.length === tasks.length) note(LESSON_STARS, `${number}`, { stars: starsFor(tries) });
  }
  function goOn(): void {
    if (at + 1 < tasks.length) return setProgress({ at: at + 1, firstTries });
    setStars(starsFor(firstTries));
    setProgress(START);
  }

  if (stars !== null) return <LessonEnd number={number} stars={stars} onAgain={() => setStars(null)} />;
  return (
    <Stage title={titles[name]}>
      <TaskBoard
        key={at}
        task={tasks[at]!}
        idea={ideas[name]}
        onMark={count}
        onNext={goOn}
        header={
          <>
            <Button icon="close" label={t.map} href={href('dice', 'path')} />
            <label class={css.progress}>
              <b>{t.heading({ n: number, title: titles[name] })}</b>
              <progress max={tasks.length} value={firstTries.length} />
            </label>
          </>
        }
      />
    </Stage>
  );
}
