import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Decision, ReviewedTurn } from '../../../../games/dice/coach/question.ts';
import { reviewQuestionOf } from '../../../../games/dice/played.ts';
import type { Replay } from '../../../../table/replay.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Choice } from '../../../ui/fields.tsx';
import { ownName } from '../../../player/profile.ts';
import { named } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import { CoachAnswer } from '../coach/coach-answer.tsx';
import { Quiz } from '../coach/quiz.tsx';
import { WhyDialog } from '../coach/why-dialog.tsx';
import { Chart } from './chart.tsx';
import { TurnReview } from './turn-review.tsx';
import css from './review.module.css';

const t = texts('dice-coach', 'review');

export default function Review({ replay }: { replay: Replay }): JSX.Element {
  const question = useMemo(() => reviewQuestionOf(replay), [replay]);
  const names = replay.states.at(-1)!.occupants.map(({ name }) => name);
  const [seat, setSeat] = useState(Math.max(0, names.indexOf(ownName() ?? '')));
  const [retried, setRetried] = useState<Decision | null>(null);
  const [explained, setExplained] = useState<Decision | null>(null);
  if (!question?.turns.length) return <p class="paper">{t.nothing}</p>;
  const { options } = question;

  function decisions(turns: readonly ReviewedTurn[]): JSX.Element[] {
    const own = turns.filter((turn) => turn.seat === seat);
    const [costliest] = own.toSorted((a, b) => a.skill - b.skill);
    return own.map((turn) => (
      <TurnReview
        key={`${seat} ${turn.round}`}
        turn={turn}
        scoring={options}
        isOpen={turn === costliest && turn.skill < 0}
        onRetry={setRetried}
        onExplain={setExplained}
      />
    ));
  }

  return (
    <CoachAnswer question={question}>
      {({ players, turns }) => (
        <div class={`columns ${css.review}`}>
          <Chart names={names} players={players} />
          <section class="paper stack">
            <h2>{t.decisions}</h2>
            {names.length > 1 && (
              <Choice
                label={t.player}
                hidesLabel
                value={seat}
                options={names.map((name, value) => ({ label: named(name), value }))}
                onChange={setSeat}
              />
            )}
            <div>{decisions(turns)}</div>
            <small>{t.points}</small>
          </section>
          {explained && (
            <WhyDialog
              position={{ faces: explained.faces, rollsLeft: explained.rollsLeft }}
              tried={explained.played.keep}
              options={options}
              onClose={() => setExplained(null)}
            />
          )}
          {retried && (
            <Dialog title={t.retry} onClose={() => setRetried(null)}>
              <Quiz faces={retried.faces} rollsLeft={retried.rollsLeft} options={options} />
            </Dialog>
          )}
        </div>
      )}
    </CoachAnswer>
  );
}
