import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import { DICE } from '../../../../games/dice/face.ts';
import { DEFAULT_SCORING } from '../../../../games/dice/score.ts';
import { between } from '../../../../validation/schemas.ts';
import { useDraft } from '../../../storage/draft.ts';
import { useRestart } from '../../../tables/shared/use-restart.ts';
import { Button } from '../../../ui/button.tsx';
import { celebrate } from '../../../browser/motion.ts';
import { go, href } from '../../../browser/route.ts';
import { Stage } from '../../../ui/screen.tsx';
import { cue } from '../../../browser/sound.ts';
import { announce } from '../../../browser/toast.ts';
import { texts } from '../../../language/texts.ts';
import { BoardLayout } from '../board/board-layout.tsx';
import { Caption } from '../board/caption.tsx';
import { MoveButton } from '../board/move-button.tsx';
import { scoreKept } from '../tray/kept-score.ts';
import { Surface } from '../tray/surface.tsx';
import { AT_REST } from '../tray/tumble.ts';
import { wordPoints } from '../phrases/score.ts';
import { ROLLED, STEPS } from './tutorial-steps.ts';

const lesson = texts('dice-learn', 'steps');
const titles = texts('dice', 'titles');
const t = texts('dice-learn', 'tutorial');

const progressSchema = v.object({
  at: between(0, STEPS.length - 1),
  kept: v.pipe(v.array(between(0, DICE - 1)), v.readonly()),
});
const START: v.InferOutput<typeof progressSchema> = { at: 0, kept: [] };

export default function Tutorial(): JSX.Element {
  const [{ at, kept }, setProgress] = useDraft('tutorial', 'dice', progressSchema, () => START);
  const { name, rolls, wanted } = STEPS[at]!;
  const faces = ROLLED[rolls]!;
  const isDone = at === STEPS.length - 1;
  const onTray = isDone ? [...faces.keys()] : kept;
  const { points, melds } = scoreKept(faces, onTray, DEFAULT_SCORING);
  const wrongIn = (dice: readonly number[]): number[] =>
    [...faces.keys()].filter((die) => dice.includes(die) !== (wanted ?? kept).includes(die));

  useRestart(isDone, () => setProgress(START));
  useEffect(() => {
    announce(t.spoken({ points, step: lesson[name] }));
    if (!isDone) return undefined;
    const timer = setTimeout(() => (cue('bonus'), celebrate()), AT_REST);
    return () => clearTimeout(timer);
  }, [at]);

  function keep(dice: readonly number[]): void {
    if (wrongIn(dice).length > wrongIn(kept).length) {
      cue('wrong');
      return announce(lesson[name]);
    }
    setProgress({ at: wrongIn(dice).length === 0 ? at + 1 : at, kept: dice });
  }
  function roll(): void {
    cue('roll');
    setProgress({ at: at + 1, kept });
  }

  return (
    <Stage title={titles.tutorial}>
      <BoardLayout
        header={
          <>
            <Button icon="close" label={t.skip} href={href('dice')} />
            <progress aria-label={titles.tutorial} max={STEPS.length} value={at + 1} />
          </>
        }
        dice={
          <Surface
            faces={faces}
            kept={onTray}
            melds={melds}
            roll={{ name: `${rolls}`, held: kept }}
            marked={wrongIn(kept)}
            onKeep={rolls > 0 && !isDone ? keep : undefined}
          />
        }
        caption={
          <Caption headline={points > 0 ? wordPoints(points) : undefined} isBonus={isDone} isLong>
            {lesson[name]}
          </Caption>
        }
        buttons={
          <MoveButton
            label={isDone ? t.play : t.roll}
            isPrimary
            act={isDone ? () => go('dice') : wanted ? undefined : roll}
          />
        }
      />
    </Stage>
  );
}
