import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Entry } from '../../../../games/dice/rules.ts';
import { Icon } from '../../../ui/icon.tsx';
import { named } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import { wordBonus, wordPoints } from '../phrases/score.ts';
import { series } from '../phrases/series.ts';
import { totalOf, type Column, type SheetCell } from './column.ts';
import css from './sheet.module.css';

const t = texts('dice', 'sheet');

interface Props {
  readonly names: readonly string[];
  readonly columns: readonly Column[];
  readonly rounds: number;
  readonly current?: SheetCell | null;
  /** Shown in place of the names. */
  readonly heads?: readonly ComponentChildren[];
  readonly class?: string;
  /** Makes every cell a button. */
  onPick?(cell: SheetCell): void;
}

function wordTurnScore(entry: Entry | null | undefined, total: number): string {
  if (!entry) return t.empty;
  const remarks = [...(entry.bonus ? [wordBonus(entry.bonus)] : []), ...(entry.hinted ? [t.hinted] : [])];
  return series('comma', [wordPoints(entry.points), ...remarks, t.runningTotal({ total })]);
}

/**
 * The paper pad: each turn's score in a light cell, and the running total in a shaded one. A parent may set
 * `--row-height`.
 */
export function Sheet({
  names,
  columns,
  rounds,
  current,
  heads,
  class: extra = '',
  onPick,
}: Props): JSX.Element {
  const pad = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // `scrollIntoView` would move the page as well.
    const element = pad.current!;
    const cell = element.querySelector<HTMLElement>('td[data-current=true]');
    if (cell)
      element.scrollTo(cell.offsetLeft - element.clientWidth / 2, cell.offsetTop - element.clientHeight / 2);
  }, [current?.round, current?.seat]);

  function cellAt(seat: number, round: number): JSX.Element {
    const [entry, total] = [columns[seat]![round], totalOf(columns[seat]!, round + 1)];
    const text = wordTurnScore(entry, total);
    const boxes = (
      <span class={css.cells} aria-hidden="true">
        <span class={entry?.bonus ? css.bonus : undefined}>
          {entry?.points}
          {entry?.hinted && <Icon name="hint" />}
        </span>
        <span>{entry && total}</span>
      </span>
    );
    return (
      <td data-current={current?.seat === seat && current.round === round}>
        {onPick ? (
          <button type="button" onClick={() => onPick({ seat, round })}>
            {boxes}
            <span class="unseen">
              {t.cell({ name: named(names[seat]!), round: round + 1, content: text })}
            </span>
          </button>
        ) : (
          [boxes, <span class="unseen">{text}</span>]
        )}
      </td>
    );
  }

  const isCrowded = names.length > 4;
  const key = (
    <span class={css.cells}>
      <span>{t.turnColumn}</span>
      <span>{t.totalColumn}</span>
    </span>
  );
  return (
    <div
      ref={pad}
      class={`${css.sheet} ${isCrowded ? css.crowded : ''} ${extra}`}
      role="group"
      aria-label={t.title}
      tabIndex={0}
    >
      <table style={{ '--seats': names.length }}>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{t.round}</span>
            </th>
            {names.map((name, seat) => (
              <th scope="col" data-current={current?.seat === seat} title={name}>
                {heads?.[seat] ?? <bdi>{name}</bdi>}
              </th>
            ))}
          </tr>
          {/* Each cell says the same to a screen reader. */}
          <tr class={css.key} aria-hidden="true">
            <td />
            {isCrowded ? <td colSpan={names.length}>{key}</td> : names.map(() => <td>{key}</td>)}
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: rounds }, (_, round) => (
            <tr>
              <th scope="row">{round + 1}</th>
              {names.map((_, seat) => cellAt(seat, round))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">
              <span aria-hidden="true">=</span>
              <span class="unseen">{t.total}</span>
            </th>
            {columns.map((column) => (
              <td>{totalOf(column)}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
