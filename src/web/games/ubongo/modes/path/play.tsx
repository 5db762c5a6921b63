import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { difficultyOf } from '../../../../../games/ubongo/difficulty.ts';
import { starsFor, type Level } from '../../../../../games/ubongo/path/level.ts';
import { PATH, type Bests } from '../../../../../progress/path.ts';
import { isFinished } from '../../../../../progress/prizes.ts';
import { href } from '../../../../browser/route.ts';
import { cue } from '../../../../browser/sound.ts';
import { useTicking } from '../../../../browser/ticking.ts';
import { announce } from '../../../../browser/toast.ts';
import { texts } from '../../../../language/texts.ts';
import { BotFace } from '../../../../player/bot-face.tsx';
import { note } from '../../../../storage/facts.ts';
import { Button } from '../../../../ui/button.tsx';
import { BackButton } from '../../../../ui/screen.tsx';
import { CardBack, colourOfCard } from '../../art/card-art.tsx';
import { noteSolve } from '../../bests/note-solve.ts';
import { RaceLayout } from '../../layout/race-layout.tsx';
import { SandTimer } from '../../layout/sand-timer.tsx';
import { isSolved, type Arrangement } from '../../mat/arrangement.ts';
import { LoneMat } from '../../mat/lone-mat.tsx';
import { Mat, MatNote } from '../../mat/mat.tsx';
import { useTaking } from '../../moves/use-taking.ts';
import { afterArranging, afterTaking, middleOf, type Attempt } from './attempt.ts';
import { BotRival } from './bot-rival.tsx';
import { botOf } from './lands.ts';
import { MovingHand } from './moving-hand.tsx';
import { Result } from './result.tsx';
import { useAdvice } from './use-advice.ts';
import { useStopwatch } from './use-stopwatch.ts';
import css from './play.module.css';

const t = texts('ubongo-path', 'level');
const ideas = texts('ubongo-path', 'ideas');

interface Props {
  readonly level: Level;
  readonly bests: Bests;
  readonly attempt: Attempt;
  /** The hand shows every gesture, and that costs no star. */
  readonly isLed: boolean;
  onChange(attempt: Attempt): void;
  onRestart(): void;
  onWatch(): void;
}

/** A timed card lies face down while its clock is stopped. */
function FaceDown({ level, onStart }: { level: Level; onStart(): void }): JSX.Element {
  const { puzzle, chapter, goal } = level;
  const bot = goal.kind === 'bot' ? botOf(chapter) : null;
  return (
    <Mat
      label={t.title({ n: level.number })}
      card={(size) => (
        <>
          <CardBack colour={colourOfCard(puzzle)} size={size} />
          {bot && (
            <span class={css.challenger}>
              <BotFace {...bot} />
            </span>
          )}
        </>
      )}
      caption={!bot && ideas[chapter.idea]}
      side={
        <MatNote>
          {bot && <b>{t.race(bot)}</b>}
          <Button kind="primary" icon="play" autofocus onClick={onStart}>
            {t.go}
          </Button>
        </MatNote>
      }
    />
  );
}

function keepStars(level: Level, attempt: Attempt): void {
  const { number, puzzle } = level;
  note(PATH, String(number), { at: Date.now(), stars: starsFor(level, attempt).filter(Boolean).length });
  noteSolve(`path/${number}`, { ...puzzle, difficulty: difficultyOf(puzzle)! }, null);
}

export function Play({ level, bests, attempt, isLed, onChange, onRestart, onWatch }: Props): JSX.Element {
  const { number, chapter, puzzle, goal } = level;
  // Two fingers may act before the next render.
  const latest = useRef(attempt);
  latest.current = attempt;
  const change = (next: Attempt): void => onChange((latest.current = next));
  const [hadPrize] = useState(isFinished(chapter, bests));
  const scattered = useMemo(() => middleOf(level), []);
  const isCovered = isSolved(puzzle, attempt.arrangement);

  const watch = useStopwatch(attempt.spent, (spent) => change({ ...latest.current, spent }));
  const spent = useTicking(watch.now, watch.isRunning);
  const isFaceDown = goal.kind !== 'tries' && !watch.isRunning && !isCovered;
  const isLate = goal.kind !== 'tries' && spent >= goal.time;
  const lateness = isLate ? (goal.kind === 'bot' ? t.botDone(botOf(chapter)) : t.sandDone) : undefined;
  useEffect(() => void (lateness && announce(lateness)), [isLate]);

  const help = useAdvice(level, attempt, isLed, () => change({ ...latest.current, isHinted: true }));
  const taking = useTaking(
    [{ puzzle, held: attempt.held }],
    [0],
    (_, piece) => Promise.resolve(change(afterTaking(level, latest.current, piece))),
    Date.now,
  );

  function start(): void {
    cue('go');
    watch.start();
  }
  function arrange(arrangement: Arrangement): void {
    change(afterArranging(latest.current, arrangement));
    if (!isSolved(puzzle, arrangement)) return;
    watch.stop();
    keepStars(level, latest.current);
  }

  const advice = isFaceDown ? undefined : help.advice;
  return (
    <RaceLayout
      class={css.level}
      bar={
        <>
          <BackButton to={href('ubongo', 'path')} />
          {goal.kind === 'sand' ? (
            <SandTimer sand={{ from: 0, until: goal.time }} warns={false} now={watch.now} />
          ) : (
            <b class={css.name}>{t.title({ n: number })}</b>
          )}
          <Button icon="eye" label={t.show} disabled={isCovered} onClick={onWatch} />
          <Button
            class={help.isStuck && !isFaceDown && !isCovered ? css.offered : undefined}
            icon="hint"
            label={t.hint}
            aria-pressed={advice !== undefined}
            disabled={isCovered || isFaceDown}
            onClick={help.toggle}
          />
        </>
      }
      rivals={goal.kind === 'bot' && <BotRival chapter={chapter} share={Math.min(1, spent / goal.time)} />}
    >
      {isFaceDown ? (
        <FaceDown level={level} onStart={start} />
      ) : (
        <MovingHand gesture={advice?.gesture} isAdvice>
          <LoneMat
            puzzle={puzzle}
            arrangement={attempt.arrangement}
            search={{ ...taking, scattered }}
            caption={help.caption ?? lateness ?? ideas[chapter.idea]}
            marked={advice?.piece}
            guide={advice?.place}
            onChange={arrange}
          >
            <Result {...{ level, attempt, onRestart }} winsPrize={!hadPrize && isFinished(chapter, bests)} />
          </LoneMat>
        </MovingHand>
      )}
    </RaceLayout>
  );
}
