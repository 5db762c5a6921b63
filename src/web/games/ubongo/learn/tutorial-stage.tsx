import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { announce } from '../../../browser/toast.ts';
import { texts } from '../../../language/texts.ts';
import { Button } from '../../../ui/button.tsx';
import { Stage } from '../../../ui/screen.tsx';
import { RaceLayout } from '../layout/race-layout.tsx';
import { titles } from '../phrases/titles.ts';
import css from './tutorial-stage.module.css';

const t = texts('ubongo-learn', 'tutorial');

interface Props<Step> {
  readonly steps: readonly Step[];
  readonly step: Step;
  readonly text: string;
  /** What the screen shows for this step, for a player who listens. */
  readonly detail?: string;
  /** Where skipping leads. */
  readonly exit: string;
  readonly children: ComponentChildren;
}

/** A tutorial's screen: the step, said and numbered, over a mat. */
export function TutorialStage<Step extends string>({
  steps,
  step,
  text,
  detail = '',
  exit,
  children,
}: Props<Step>): JSX.Element {
  useEffect(() => announce(`${text} ${detail}`), [step]);
  return (
    <Stage title={titles.tutorial}>
      <RaceLayout
        class={css.tutorial}
        bar={
          <>
            <p key={step} class={`paper ${css.lesson} ${css.step}`}>
              <b class="badge">{`${steps.indexOf(step) + 1}/${steps.length}`}</b> {text}
            </p>
            <Button icon="close" label={t.skip} href={exit} />
          </>
        }
      >
        {children}
      </RaceLayout>
    </Stage>
  );
}

/** More to read, in the type of the steps. */
export function Lesson({ children }: { children: ComponentChildren }): JSX.Element {
  return <p class={css.lesson}>{children}</p>;
}
