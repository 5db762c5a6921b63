import type { JSX } from 'preact';
import type { Prospect } from '../../../../games/dice/coach/question.ts';
import { DICE, type Face } from '../../../../games/dice/face.ts';
import { texts } from '../../../language/texts.ts';
import { DiceRow } from '../art/dice-row.tsx';
import { Die } from '../art/die.tsx';
import { wordChance } from '../phrases/chance.ts';
import { wordFace } from '../phrases/faces.ts';
import { series } from '../phrases/series.ts';
import css from './helping-faces.module.css';

const t = texts('dice-why', 'helps');

/** What a keep waits for: on each die that is rolled again, the faces that would add points. */
export function HelpingFaces({
  faces,
  prospect,
}: {
  faces: readonly Face[];
  prospect: Prospect;
}): JSX.Element {
  const { keep, held, helps, helpChance, blocked } = prospect;
  if (keep.length === DICE) return <small>{t.stop({ points: held })}</small>;
  return (
    <>
      <small>
        {helps.length > 0
          ? t.some({ points: held, chance: wordChance(helpChance) })
          : t.none({ points: held, dice: DICE - keep.length })}
      </small>
      {helps.length > 0 && (
        <ul class={`plain ${css.helps}`}>
          {helps.map((help) => (
            <li>
              <span class="unseen">
                {t.onDie({
                  die: wordFace(faces[help.die]!),
                  faces: series(
                    'comma',
                    help.faces.map(({ face, gain }) => t.gain({ face: wordFace(face), gain })),
                  ),
                })}
              </span>
              <span class={css.help} aria-hidden="true">
                <span class={css.now}>
                  <Die face={faces[help.die]!} />
                </span>
                →
                {help.faces.map(({ face, gain }) => (
                  <span class={css.wanted}>
                    <Die face={face} />
                    <b>+{gain}</b>
                  </span>
                ))}
              </span>
            </li>
          ))}
        </ul>
      )}
      {blocked.length > 0 && (
        <div class={css.blocked}>
          <small>{t.blocked}</small>
          <DiceRow faces={blocked} />
        </div>
      )}
    </>
  );
}
