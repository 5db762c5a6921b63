import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SIDES, type DiceSet, type Face } from '../../../../games/dice/face.ts';
import { makeDice, MAX_DICE_FILE_BYTES, parseDice } from '../../../../notation/dice-file.ts';
import { InputError } from '../../../../notation/input-error.ts';
import type { Input } from '../../../../notation/text.ts';
import { Button } from '../../../ui/button.tsx';
import { FileButton } from '../../../ui/fields.tsx';
import { download } from '../../../browser/share.ts';
import { announce, toast } from '../../../browser/toast.ts';
import { changeWithUndo } from '../../../browser/undo.ts';
import { say } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import { FacePicker } from '../picker/face-picker.tsx';
import { DiceRow } from '../art/dice-row.tsx';
import { BLANK, ownDice, withFaces, type DiceDraft } from './store.ts';
import css from './editor.module.css';

const t = texts('dice-tools', 'ownDice');

const firstUnfinished = (draft: DiceDraft): number => draft.findIndex((faces) => faces.length < SIDES);

/** Guides an owner of the box through its dice. The saved ones stay until a whole new set replaces them. */
export default function Editor({ onSave }: { onSave?(dice: DiceSet): void }): JSX.Element {
  const { dice, draft: unfinished } = ownDice.value;
  const draft = unfinished ?? dice ?? BLANK;
  const [picked, setPicked] = useState<number | null>(null);
  const die = picked ?? firstUnfinished(draft);
  const [text, setText] = useState('');
  const [error, setError] = useState<InputError | null>(null);

  function enter(faces: readonly Face[]): void {
    const next = withFaces(draft, die, faces);
    ownDice.value = { dice, draft: next };
    setPicked(faces.length < SIDES ? die : null);
    const at = firstUnfinished(next);
    if (faces.length === SIDES) announce(at < 0 ? t.whole : t.step({ n: at + 1 }));
  }
  function restart(): void {
    changeWithUndo(ownDice, { dice, draft: BLANK }, t.cleared);
    setPicked(null);
  }
  function save(whole: DiceSet): void {
    const saved = { dice: whole, draft: null };
    if (dice || (unfinished && unfinished !== whole)) {
      changeWithUndo(ownDice, saved, t.saved);
    } else {
      ownDice.value = saved;
      toast(t.saved);
    }
    setPicked(null);
    setError(null);
    onSave?.(whole);
  }
  function read(input: Input): void {
    try {
      save(parseDice(input));
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
      setError(thrown);
    }
  }

  return (
    <div class="stack">
      <p>
        <strong>{die < 0 ? t.whole : t.step({ n: die + 1 })}</strong>
      </p>
      {die >= 0 && (
        <FacePicker
          label={t.step({ n: die + 1 })}
          chosen={draft[die]!}
          taken={draft.toSpliced(die, 1).flat()}
          most={SIDES}
          onChange={enter}
        />
      )}
      <ol class={`plain ${css.dice}`} aria-label={t.dice}>
        {draft.map((faces, i) => (
          <li>
            <button type="button" aria-pressed={i === die} onClick={() => setPicked(i)}>
              <span>{t.die({ n: i + 1 })}</span> {faces.length > 0 && <DiceRow faces={faces} />}
            </button>
          </li>
        ))}
      </ol>
      <div class="row filled">
        {unfinished ? (
          <Button
            kind="primary"
            icon="check"
            disabled={firstUnfinished(draft) >= 0}
            onClick={() => save(draft)}
          >
            {t.save}
          </Button>
        ) : (
          dice && (
            <Button icon="download" onClick={() => download('dice.txt', 'text/plain', makeDice(dice))}>
              {t.download}
            </Button>
          )
        )}
        {draft.flat().length > 0 && (
          <Button icon="trash" onClick={restart}>
            {t.restart}
          </Button>
        )}
      </div>
      <details>
        <summary>{t.fromText}</summary>
        <div class="stack">
          <label class="field">
            {t.paste}
            <textarea
              rows={6}
              spellcheck={false}
              placeholder={t.example}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </label>
          {error && (
            <p class="error" role="alert">
              {say(error.wording)}
            </p>
          )}
          <div class="row filled">
            <Button onClick={() => read(text)}>{t.read}</Button>
            <FileButton
              label={t.open}
              accept=".txt,.csv,.tsv,text/*"
              maxBytes={MAX_DICE_FILE_BYTES}
              onOpen={read}
            />
          </div>
        </div>
      </details>
    </div>
  );
}
