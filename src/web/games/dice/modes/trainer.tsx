import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import type { Grade } from '../../../../games/dice/coach/question.ts';
import { MISTAKE_KINDS } from '../../../../games/dice/mistake.ts';
import type { DiceOptions } from '../../../../games/dice/options.ts';
import { ANSWERS, trainerStreaks } from '../../../../progress/dice.ts';
import { Button } from '../../../ui/button.tsx';
import { NotFound } from '../../../ui/error-page.tsx';
import { randomHex } from '../../../../protocol/player.ts';
import { href } from '../../../browser/route.ts';
import { Screen } from '../../../ui/screen.tsx';
import { Loading, type PageProps } from '../../../ui/loading.tsx';
import { factsOf, note } from '../../../storage/facts.ts';
import { personal } from '../../../storage/people.ts';
import { stored } from '../../../storage/stored.ts';
import { texts } from '../../../language/texts.ts';
import { CoachAnswer } from '../coach/coach-answer.tsx';
import { Quiz } from '../coach/quiz.tsx';
import { OwnDiceField } from '../options/own-dice-field.tsx';
import { ScoringFields } from '../options/rule-fields.tsx';
import { chosenOptions } from '../options/chosen.ts';
import { ownDice } from '../own-dice/store.ts';

const t = texts('dice-modes', 'trainer');
const kinds = texts('dice-modes', 'mistakes');
const practice = texts('dice-modes', 'practice');
const titles = texts('dice', 'titles');

/** The seed of the roll that is posed. */
const exercise = personal('dice-exercise', v.nullable(v.string()), null);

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

function count(seed: string, grade: Grade): void {
  if (!factsOf(ANSWERS)!.has(seed))
    note(ANSWERS, seed, { at: Date.now(), right: Number(grade === 'best' || grade === 'good') });
}

function poseAnother(): void {
  exercise.value = randomHex(8);
}

/** `trainer/KIND` practises one kind of mistake. */
export default function Trainer({ path: [name] }: PageProps): JSX.Element {
  const mistake = MISTAKE_KINDS.find((kind) => kind === name);
  const [seed, answers] = [exercise.value, factsOf(ANSWERS)];
  useEffect(() => void (seed === null && poseAnother()), [seed]);
  if (name !== undefined && !mistake) return <NotFound />;
  if (seed === null || !answers) return <Loading />;
  const options = trainerOptions();
  return (
    <Screen key={mistake} title={titles.trainer} back={href('dice')}>
      <section class="paper stack">
        {mistake ? (
          <div>
            <h2>{kinds[mistake].title}</h2>
            <small>{kinds[mistake].tip}</small>
          </div>
        ) : (
          <h2 class="unseen">{titles.trainer}</h2>
        )}
        <CoachAnswer question={{ kind: 'exercise', options, seed, mistake }}>
          {({ faces, rollsLeft }) => (
            <Quiz
              faces={faces}
              rollsLeft={rollsLeft}
              options={options}
              onGrade={(grade) => count(mistake ? `${seed}-${mistake}` : seed, grade)}
            >
              <Button kind="primary" icon="next" onClick={poseAnother}>
                {t.next}
              </Button>
            </Quiz>
          )}
        </CoachAnswer>
        <small class="centred">{t.streak(trainerStreaks(answers))}</small>
      </section>
      <details class="paper">
        <summary>{practice.choose}</summary>
        <nav class="row filled" aria-label={practice.choose}>
          {[undefined, ...MISTAKE_KINDS]
            .filter((kind) => kind !== mistake)
            .map((kind) => (
              <Button href={href('dice', 'trainer', ...(kind ? [kind] : []))}>
                {kind ? kinds[kind].title : practice.any}
              </Button>
            ))}
        </nav>
      </details>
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
