import type { JSX } from 'preact';
import { costOf, edgeOf, isAsGood } from '../../../../games/dice/coach/compare.ts';
import type { Choice, Explanation, Position } from '../../../../games/dice/coach/question.ts';
import { texts } from '../../../language/texts.ts';
import { wordChance } from '../phrases/chance.ts';
import { AdviceSection } from './advice-section.tsx';
import { EndingsTable } from './endings-table.tsx';
import { HelpingFaces } from './helping-faces.tsx';
import { KeepRow } from './keep-row.tsx';
import css from './advice.module.css';

const t = texts('dice', 'advice');
const reasons = texts('dice-why', 'reasons');

interface Props extends Pick<Position, 'faces' | 'target'> {
  readonly explanation: Explanation;
  onPick?(keep: readonly number[]): void;
}

/** What sets the player's keep apart from the best, in a sentence. */
export function wordReason(explanation: Explanation, own: Choice, target?: number): string {
  const { best } = explanation;
  if (isAsGood(best, own, target))
    return target === undefined && costOf(best, own) > 0 ? reasons.close : reasons.equal;
  const edge =
    target === undefined
      ? edgeOf(explanation)!
      : { points: target, best: best.expected, tried: own.expected };
  return reasons.edge({ points: edge.points, best: wordChance(edge.best), own: wordChance(edge.tried) });
}

/** The best keep beside the player's own: what each waits for, and what it may become. */
export function Advice({ explanation, ...shared }: Props): JSX.Element {
  const { best, tried, others, points } = explanation;
  const { faces, target } = shared;
  const own = tried && tried.keep.join() !== best.keep.join() ? tried : null;
  const rivals = others.filter((choice) => isAsGood(best, choice, target));
  const lesser = others.filter((choice) => !rivals.includes(choice));
  const listed = (title: string, choices: readonly Choice[]): JSX.Element | false =>
    choices.length > 0 && (
      <AdviceSection title={title}>
        {choices.map((choice) => (
          <KeepRow choice={choice} {...shared} />
        ))}
      </AdviceSection>
    );
  return (
    <div class="stack">
      {own && <p class={css.reason}>{wordReason(explanation, own, target)}</p>}
      <div class={css.keeps}>
        <AdviceSection title={t.best}>
          <KeepRow choice={best} isBest {...shared} />
          <HelpingFaces faces={faces} prospect={best} />
        </AdviceSection>
        {own && (
          <AdviceSection title={t.yours}>
            <KeepRow choice={own} {...shared} />
            <HelpingFaces faces={faces} prospect={own} />
          </AdviceSection>
        )}
      </div>
      <AdviceSection title={reasons.endings}>
        <EndingsTable best={best} own={own} points={points} />
      </AdviceSection>
      {listed(reasons.asGood, rivals)}
      {listed(t.next, lesser)}
    </div>
  );
}
