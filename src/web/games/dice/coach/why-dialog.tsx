import type { JSX } from 'preact';
import type { Position, Setup } from '../../../../games/dice/coach/question.ts';
import { texts } from '../../../language/texts.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { DiceRow } from '../art/dice-row.tsx';
import { Advice } from './advice.tsx';
import { CoachAnswer } from './coach-answer.tsx';

const t = texts('dice-why', 'reasons');

interface Props {
  readonly position: Position;
  readonly tried: readonly number[];
  readonly options: Setup;
  onClose(): void;
}

/** Explains a keep that has been played. */
export function WhyDialog({ position, tried, options, onClose }: Props): JSX.Element {
  const { faces, target } = position;
  return (
    <Dialog title={t.why} onClose={onClose}>
      <DiceRow faces={faces} />
      <CoachAnswer question={{ kind: 'explain', options, ...position, tried }}>
        {(explanation) => <Advice faces={faces} target={target} explanation={explanation} />}
      </CoachAnswer>
    </Dialog>
  );
}
