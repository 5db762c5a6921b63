import type { JSX } from 'preact';
import type { Prospect } from '../../../../games/dice/coach/question.ts';
import { BONUSES, COUNTS } from '../../../../games/dice/score.ts';
import { texts } from '../../../language/texts.ts';
import { wordChance } from '../phrases/chance.ts';
import { wordBonus } from '../phrases/score.ts';
import css from './endings-table.module.css';

const t = texts('dice-why', 'endings');
const advice = texts('dice', 'advice');

/** No meld, and then about one, two and three of them. */
const BANDS = [
  [0, 0],
  [3, 5],
  [6, 8],
  [9, 12],
] as const;

interface Props {
  readonly best: Prospect;
  readonly own: Prospect | null;
  /** The points of each outcome. */
  readonly points: readonly number[];
}

/** The chance of each way that the turn may end, for the best keep and the player's. */
export function EndingsTable({ best, own, points }: Props): JSX.Element {
  const columns = own ? [best, own] : [best];
  const rows = [
    ...BANDS.map(([from, to]) => ({
      name: to === 0 ? t.nothing : t.band({ from, to }),
      outcomes: [...COUNTS.keys()].filter((i) => COUNTS[i]! >= from && COUNTS[i]! <= to),
    })),
    ...BONUSES.map((bonus, i) => ({
      name: advice.bonus({ name: wordBonus(bonus), points: points[COUNTS.length + i]! }),
      outcomes: [COUNTS.length + i],
    })),
  ].map(({ name, outcomes }) => ({
    name,
    chances: columns.map(({ endings }) => outcomes.reduce((sum, i) => sum + endings[i]!, 0)),
  }));
  return (
    <table class={css.endings}>
      <thead>
        <tr>
          <th class={css.name}>{t.score}</th>
          <th>{t.best}</th>
          {own && <th>{t.own}</th>}
        </tr>
      </thead>
      <tbody>
        {rows
          .filter(({ chances }) => chances.some((chance) => chance > 0))
          .map(({ name, chances }) => (
            <tr>
              <th scope="row" class={css.name}>
                {name}
              </th>
              {chances.map((chance) => (
                <td style={{ '--chance': `${100 * chance}%` }}>{wordChance(chance)}</td>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  );
}
