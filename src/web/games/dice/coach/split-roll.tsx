import type { ComponentChildren, JSX } from 'preact';
import type { Choice, RollsLeft } from '../../../../games/dice/coach/question.ts';
import { DICE } from '../../../../games/dice/face.ts';
import type { DiceOptions } from '../../../../games/dice/options.ts';
import { ROLLS } from '../../../../games/dice/rules.ts';
import type { SplitRoll } from '../../../../games/dice/split-roll.ts';
import { isRefusal } from '../../../../table/refusal.ts';
import { number } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import type { HighlightProps } from '../../../tables/shared/game-ui.ts';
import { Icon } from '../../../ui/icon.tsx';
import { useLoaded } from '../../../ui/loading.tsx';
import { DiceRow } from '../art/dice-row.tsx';
import { wordPoints } from '../phrases/score.ts';
import { ask } from './ask.ts';
import css from './split-roll.module.css';

const t = texts('night-results', 'splitRoll');

/** More groups than this would not be read from the back of a room. */
const GROUPS = 3;

type Keep = Choice['keep'];

const wordFor = (keep: Keep, none: string, some: string, all: string): string =>
  keep.length === 0 ? none : keep.length === DICE ? all : some;

function Kept({ roll, keep }: { roll: SplitRoll; keep: Keep }): JSX.Element {
  return (
    <span class={css.dice} aria-hidden={keep.length === 0}>
      <DiceRow faces={roll.faces} only={keep} hasGaps />
    </span>
  );
}

function Outcome({ value, children }: { value: string; children: ComponentChildren }): JSX.Element {
  return (
    <span class={css.outcome}>
      <b>{value}</b> <small>{children}</small>
    </span>
  );
}

function Split({ roll, options }: { roll: SplitRoll; options: DiceOptions }): JSX.Element {
  const { round, rolls, faces, keeps } = roll;
  const question = {
    kind: 'hint',
    options,
    faces,
    rollsLeft: (ROLLS - rolls) as RollsLeft,
    count: 1,
  } as const;
  const answer = useLoaded(() => ask(question), JSON.stringify(question));
  const best = answer && !isRefusal(answer) ? answer.keeps[0] : undefined;
  const isBest = (keep: Keep): boolean =>
    keep.length === best?.keep.length && keep.every((die) => best.keep.includes(die));
  const others = keeps.slice(GROUPS).reduce((sum, { players }) => sum + players, 0);
  return (
    <>
      <div class={`${css.line} ${css.roll}`}>
        <b>{t.when({ turn: round + 1, roll: rolls })}</b>
        <span class={css.dice}>
          <DiceRow faces={faces} />
        </span>
      </div>
      <ul class="plain">
        {keeps.slice(0, GROUPS).map(({ keep, players: count, points }) => (
          <li class={css.line}>
            <span>
              {wordFor(keep, t.rerolled({ count }), t.kept({ count }), t.stopped({ count }))}
              {isBest(keep) && (
                <small class={css.agrees}>
                  <Icon name="check" /> {t.asCoach}
                </small>
              )}
            </span>
            <Kept roll={roll} keep={keep} />
            <Outcome value={wordPoints(points)}>{t.scored({ players: count })}</Outcome>
          </li>
        ))}
      </ul>
      {others > 0 && <small class={css.others}>{t.others({ count: others })}</small>}
      <div class={`${css.line} ${css.coach}`} role="status">
        {best ? (
          <>
            <b>{wordFor(best.keep, t.coachRerolls, t.coachKeeps, t.coachStops)}</b>
            <Kept roll={roll} keep={best.keep} />
            <Outcome value={number(best.expected, 1)}>{t.expected}</Outcome>
          </>
        ) : (
          <p>{answer ? t.noCoach : t.thinking}</p>
        )}
      </div>
    </>
  );
}

/** The roll that split the room: what each group kept, how it did, and what the coach would have kept. */
export default function SplitRollFigure({ highlight, options }: HighlightProps<DiceOptions>): JSX.Element {
  if (!highlight) return <p class="centred">{t.none}</p>;
  return (
    <figure class={css.figure}>
      <figcaption>{t.title}</figcaption>
      <Split roll={highlight as SplitRoll} options={options} />
    </figure>
  );
}
