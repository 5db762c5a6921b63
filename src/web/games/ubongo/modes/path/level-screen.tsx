import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Idea } from '../../../../../games/ubongo/path/chapters.ts';
import type { Level } from '../../../../../games/ubongo/path/level.ts';
import { starsAt, type Bests } from '../../../../../progress/path.ts';
import { texts } from '../../../../language/texts.ts';
import { useDraft } from '../../../../storage/draft.ts';
import { Stage } from '../../../../ui/screen.tsx';
import { attemptSchema, newAttempt } from './attempt.ts';
import { Lesson } from './lesson.tsx';
import { Play } from './play.tsx';

const t = texts('ubongo-path', 'level');

/** These ideas are gestures, which are learnt by making them: the hand leads the player, instead of playing. */
const LED: readonly Idea[] = ['placing', 'turning', 'finding'];

export function LevelScreen({ level, bests }: { level: Level; bests: Bests }): JSX.Element {
  const { number, chapter } = level;
  // All levels share one draft, or they would crowd out those of other games.
  const [attempt, setAttempt] = useDraft('path', '', attemptSchema(level), () => newAttempt(level));
  const isNewIdea = number === chapter.levels[0] && starsAt(bests, number) === 0;
  const isLed = isNewIdea && LED.includes(chapter.idea);
  const [isWatching, setWatching] = useState(isNewIdea && !isLed && attempt.tries + attempt.spent === 0);
  const [goes, setGoes] = useState(0);

  function restart(): void {
    setAttempt(newAttempt(level));
    setGoes(goes + 1);
  }
  return (
    <Stage title={t.title({ n: number })}>
      {isWatching ? (
        <Lesson chapter={chapter} onEnd={() => setWatching(false)} />
      ) : (
        <Play
          key={goes}
          {...{ level, bests, attempt, isLed }}
          onChange={setAttempt}
          onRestart={restart}
          onWatch={() => setWatching(true)}
        />
      )}
    </Stage>
  );
}
