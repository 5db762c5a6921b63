import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RollsLeft } from '../../../../../games/dice/coach/question.ts';
import { DICE, type Face } from '../../../../../games/dice/face.ts';
import { BONUSES, bonusPoints, COUNTS, score, type Scoring } from '../../../../../games/dice/score.ts';
import { InputError } from '../../../../../notation/input-error.ts';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { Choice, TextField } from '../../../../ui/fields.tsx';
import { texts } from '../../../../language/texts.ts';
import { say } from '../../../../language/formats.ts';
import { FacePicker } from '../../picker/face-picker.tsx';
import { MeldFigure } from '../../art/meld-figure.tsx';
import { wordPoints, wordBreakdown } from '../../phrases/score.ts';
import { CoachDialog } from './coach-dialog.tsx';
import { noteOfFaces, noteOfPoints, type Note } from './pad.ts';
import { readTyped, rollsLeftOf, withFaces, withText, type TurnDraft } from './turn-draft.ts';
import css from './turn-dialog.module.css';

const t = texts('dice-tools', 'padTurn');

interface Props {
  readonly title: string;
  readonly note: Note | null;
  readonly draft: TurnDraft;
  readonly scoring: Scoring;
  /** The kind of note to offer first for a new turn. */
  readonly prefersPoints: boolean;
  onChange(draft: TurnDraft): void;
  onWrite(note: Note | null): void;
  onClose(): void;
}

function FacesForm({ draft, scoring, onChange, onWrite }: Props): JSX.Element {
  const { faces } = draft;
  const [isAsking, setAsking] = useState(false);
  const best = score(faces, scoring);
  const typed = readTyped(draft);

  function takeAdvice(rollsLeft: RollsLeft, kept?: readonly Face[]): void {
    onChange({ ...(kept ? withFaces(draft, kept) : draft), asked: { faces, rollsLeft } });
  }

  return (
    <>
      <div class={css.preview}>
        {faces.length > 0 && <MeldFigure faces={faces} melds={best.melds} />}
        <p aria-live="polite">
          {faces.length > 0 ? (
            <>
              <strong>{wordPoints(best.points)}</strong> <small>{wordBreakdown(best)}</small>{' '}
              <small>{t.count({ dice: faces.length })}</small>
            </>
          ) : (
            t.tap
          )}
        </p>
      </div>
      <FacePicker
        class={css.keys}
        label={t.tap}
        chosen={faces}
        most={DICE}
        onChange={(chosen) => onChange(withFaces(draft, chosen))}
      />
      <div>
        <TextField
          label={t.type}
          placeholder={t.example}
          value={draft.text}
          onChange={(text) => onChange(withText(draft, text))}
        />
        <p class={`error ${css.fault}`} aria-live="polite">
          {typed instanceof InputError && say(typed.wording)}
        </p>
      </div>
      <div class={`row spread ${css.footer}`}>
        <Button icon="hint" label={t.coach} disabled={faces.length < DICE} onClick={() => setAsking(true)} />
        <Button
          kind="primary"
          icon="pencil"
          disabled={faces.length === 0 || typed instanceof InputError}
          onClick={() => onWrite(noteOfFaces(faces, scoring))}
        >
          {t.write({ points: best.points })}
        </Button>
      </div>
      {isAsking && (
        <CoachDialog
          faces={faces}
          scoring={scoring}
          rollsLeft={rollsLeftOf(draft)}
          onAdvised={takeAdvice}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** Writes or corrects one turn. */
export function TurnDialog(props: Props): JSX.Element {
  const { title, note, draft, scoring, prefersPoints, onWrite, onClose } = props;
  const [isPoints, setPoints] = useState(draft.faces.length === 0 && (note !== null || prefersPoints));
  const scores = new Set([...COUNTS, ...BONUSES.map((bonus) => bonusPoints(bonus, scoring))]);
  const kinds = [
    { value: false, label: t.faces },
    { value: true, label: t.points },
  ];
  return (
    <Dialog title={title} onClose={onClose}>
      <Choice label={t.how} hidesLabel value={isPoints} options={kinds} onChange={setPoints} />
      {isPoints ? (
        <div class={css.points}>
          {[...scores].map((points) => (
            <Button label={t.write({ points })} onClick={() => onWrite(noteOfPoints(points))}>
              {`${points}`}
            </Button>
          ))}
        </div>
      ) : (
        <FacesForm {...props} />
      )}
      {note && (
        <Button icon="trash" onClick={() => onWrite(null)}>
          {t.erase}
        </Button>
      )}
    </Dialog>
  );
}
