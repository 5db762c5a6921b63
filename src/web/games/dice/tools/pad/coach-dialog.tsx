import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RollsLeft } from '../../../../../games/dice/coach/question.ts';
import type { Face } from '../../../../../games/dice/face.ts';
import type { Scoring } from '../../../../../games/dice/score.ts';
import { whyImpossible } from '../../../../../notation/roll.ts';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { Choice } from '../../../../ui/fields.tsx';
import { texts } from '../../../../language/texts.ts';
import { say } from '../../../../language/formats.ts';
import { Advice } from '../../coach/advice.tsx';
import { CoachAnswer } from '../../coach/coach-answer.tsx';
import Editor from '../../own-dice/editor.tsx';
import { ownDice } from '../../own-dice/store.ts';

const t = texts('dice-tools', 'padCoach');

interface Props {
  readonly faces: readonly Face[];
  readonly scoring: Scoring;
  readonly rollsLeft: RollsLeft;
  /** Told on closing, if there was advice, with any faces that the player chose to keep. */
  onAdvised(rollsLeft: RollsLeft, kept?: readonly Face[]): void;
  onClose(): void;
}

/** Advice on a roll of real dice, which the coach must first be shown. */
export function CoachDialog({
  faces,
  scoring: { preset, lenientNine },
  rollsLeft: expected,
  onAdvised,
  onClose,
}: Props): JSX.Element {
  const [rollsLeft, setRollsLeft] = useState(expected);
  const [isCorrecting, setCorrecting] = useState(false);
  const { dice } = ownDice.value;
  const options = { preset, lenientNine, dice };
  const fault = dice && whyImpossible(faces, dice);
  function close(kept?: readonly Face[]): void {
    if (dice && !fault) onAdvised(rollsLeft, kept);
    onClose();
  }
  return (
    <Dialog title={t.title} onClose={() => close()}>
      {!dice || isCorrecting ? (
        <>
          {!dice && <p>{t.first}</p>}
          <Editor onSave={() => setCorrecting(false)} />
        </>
      ) : fault ? (
        <>
          <p role="alert">{t.impossible({ cause: say(fault) })}</p>
          <Button icon="pencil" onClick={() => setCorrecting(true)}>
            {t.correct}
          </Button>
        </>
      ) : (
        <>
          <Choice
            label={t.left}
            value={rollsLeft}
            options={([2, 1] as const).map((value) => ({ value, label: t.rolls({ rolls: value }) }))}
            onChange={setRollsLeft}
          />
          <CoachAnswer question={{ kind: 'explain', options, faces, rollsLeft }}>
            {(explanation) => (
              <Advice
                faces={faces}
                explanation={explanation}
                onPick={(keep) => close(keep.map((die) => faces[die]!))}
              />
            )}
          </CoachAnswer>
        </>
      )}
    </Dialog>
  );
}
