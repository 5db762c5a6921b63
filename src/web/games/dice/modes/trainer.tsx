import type { JSX } from 'preact';
import * as v from 'valibot';
import type { Grade } from '../../../../games/dice/coach/question.ts';
import type { DiceOptions } from '../../../../games/dice/options.ts';
import { countSchema } from '../../../../validation/schemas.ts';
import { Button } from '../../../ui/button.tsx';
import { randomHex } from '../../../../protocol/player.ts';
import { href } from '../../../browser/route.ts';
import { Screen } from '../../../ui/screen.tsx';
import { stored } from '../../../storage/stored.ts';
import { texts } from '../../../language/texts.ts';
import { CoachAnswer } from '../coach/coach-answer.tsx';
import { Quiz } from '../coach/quiz.tsx';
import { OwnDiceField } from '../options/own-dice-field.tsx';
import { ScoringFields } from '../options/rule-fields.tsx';
import { chosenOptions } from '../options/chosen.ts';
import { ownDice } from '../own-dice/store.ts';

const t = texts('dice-modes', 'trainer');
const titles = texts('dice', 'titles');

/** Only the first answer to each roll counts. */
const progress = stored(
  'dice-trainer',
  v.object({ seed: v.string(), isAnswered: v.boolean(), streak: countSchema, best: countSchema }),
  { seed: randomHex(8), isAnswered: false, streak: 0, best: 0 },
);

/** The trainer follows the rules last chosen for a game until it is given its own, which reach no game. */
const ownRules = stored(
  'dice-trainer-rules',
  v.nullable(
    v.object({ preset: v.picklist(['fr', 'en']), lenientNine: v.boolean(), hasOwnDice: v.boolean() }),
  ),
  null,
);

function trainerOptions(): DiceOptions {
  if (!ownRules.value) return chosenOptions();
  const { hasOwnDice, ...scoring } = ownRules.value;
  return { ...chosenOptions(), ...scoring, dice: hasOwnDice ? ownDice.value.dice : null };
}

function chooseOptions({ preset, lenientNine, dice }: DiceOptions): void {
  ownRules.value = { preset, lenientNine, hasOwnDice: dice !== null };
}

function count(grade: Grade): void {
  const { seed, isAnswered, streak, best } = progress.value;
  const next = grade === 'best' || grade === 'good' ? streak + 1 : 0;
  if (!isAnswered) progress.value = { seed, isAnswered: true, streak: next, best: Math.max(best, next) };
}

function poseAnother(): void {
  progress.value = { ...progress.value, seed: randomHex(8), isAnswered: false };
}

export default function Trainer(): JSX.Element {
  const { seed, streak, best } = progress.value;
  const options = trainerOptions();
  return (
    <Screen title={titles.trainer} back={href('dice')}>
      <section class="paper stack">
        <h2 class="unseen">{titles.trainer}</h2>
        <CoachAnswer question={{ kind: 'exercise', options, seed }}>
          {({ faces, rollsLeft }) => (
            <Quiz faces={faces} rollsLeft={rollsLeft} options={options} onGrade={count}>
              <Button kind="primary" icon="next" onClick={poseAnother}>
                {t.next}
              </Button>
            </Quiz>
          )}
        </CoachAnswer>
        <small class="centred">{t.streak({ streak, best })}</small>
      </section>
      <details class="paper">
        <summary>{t.rules}</summary>
        <div class="stack">
          <ScoringFields value={options} onChange={chooseOptions} />
          <OwnDiceField value={options.dice} onChange={(dice) => chooseOptions({ ...options, dice })} />
        </div>
      </details>
    </Screen>
  );
}
