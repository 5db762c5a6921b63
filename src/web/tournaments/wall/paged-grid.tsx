import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Millis } from '../../../table/game.ts';
import { useSize, type Size } from '../../browser/measure.ts';
import { texts } from '../../language/texts.ts';
import { pagingOf } from './paging.ts';
import { useTimeout } from './use-timeout.ts';
import css from './paged-grid.module.css';

const t = texts('night-results', 'wall');

const PAGE_TIME: Millis = 7000;

interface Props<T> {
  readonly label: string;
  readonly items: readonly T[];
  /** The least size of an item, in em, and how much it may be enlarged. */
  readonly cell: Size & { readonly mostScale: number };
  /** Makes it a ranking, which is read down each column: the order from which its items slide to their places. */
  readonly before?: readonly T[];
  /** When this changes, it turns back to its first page. */
  readonly resetOn?: unknown;
  /** The last page has had its time. */
  onEnd?(): void;
  children(item: T): ComponentChildren;
}

/** A list that fills its room, and turns its own pages where it must. */
export function PagedGrid<T extends { key: number }>(props: Props<T>): JSX.Element {
  const { label, items, cell, before, resetOn, onEnd, children } = props;
  const [ref, size] = useSize<HTMLDivElement>();
  const em = size ? parseFloat(getComputedStyle(ref.current!).fontSize) : 1;
  const room = size ? { width: size.width / em, height: size.height / em } : cell;
  const { columns, rows, scale, pages } = pagingOf(items.length, room, cell, cell.mostScale);
  const [turns, setTurns] = useState(0);
  const page = turns % pages;
  useLayoutEffect(() => setTurns(0), [resetOn, pages]);
  useTimeout(page === 0 ? 1.5 * PAGE_TIME : PAGE_TIME, [turns, resetOn], () => {
    setTurns(turns + 1);
    if (page === pages - 1) onEnd?.();
  });

  const perPage = columns * rows;
  const first = page * perPage;
  const shown = items.slice(first, first + perPage);
  const leaving = before?.slice(first, first + perPage).filter((item) => !shown.includes(item)) ?? [];

  /** A place on another page is just over the nearest edge of this one. */
  function spotOf(item: T, order: readonly T[]): { column: number; row: number } {
    const place = Math.max(-1, Math.min(perPage, order.indexOf(item) - first));
    const column = Math.max(0, Math.min(columns - 1, Math.floor(place / rows)));
    return { column, row: place - column * rows };
  }
  /** It lies where `home` has it, and slides from or to where `away` has it. */
  function slideOf(item: T, home: readonly T[], away: readonly T[]): JSX.CSSProperties {
    const [here, there] = [spotOf(item, home), spotOf(item, away)];
    return {
      gridArea: `${here.row + 1} / ${here.column + 1}`,
      '--away': `${100 * (there.column - here.column)}% ${100 * (there.row - here.row)}%`,
      '--opacity': there.row >= 0 && there.row < rows ? 1 : 0,
    };
  }

  const style = {
    '--columns': columns,
    '--rows': rows,
    '--width': `${cell.width}em`,
    '--height': `${cell.height}em`,
    fontSize: `${scale}em`,
  };
  return (
    <div ref={ref} class={css.room}>
      {size && (
        <ol
          key={page}
          class={`plain ${css.grid} ${before ? css.ranking : ''}`}
          style={style}
          aria-label={label}
        >
          {shown.map((item) => (
            <li key={item.key} style={before && slideOf(item, items, before)}>
              {children(item)}
            </li>
          ))}
          {leaving.map((item) => (
            <li
              key={`leaving ${item.key}`}
              class={css.leaving}
              style={slideOf(item, before!, items)}
              aria-hidden
            >
              {children(item)}
            </li>
          ))}
        </ol>
      )}
      {pages > 1 && (
        <p class={css.pages} role="img" aria-label={t.page({ n: page + 1, count: pages })}>
          {Array.from({ length: pages }, (_, index) => (
            <i data-shown={index === page || undefined} />
          ))}
        </p>
      )}
    </div>
  );
}
