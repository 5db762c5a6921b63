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
  /** It is read down each column, as a ranking is. */
  readonly readsDown?: boolean;
  /** The items in an earlier order, from which they slide to their places. */
  readonly before?: readonly T[];
  /** When this changes, it turns back to its first page. */
  readonly resetOn?: unknown;
  /** The last page has had its time. */
  onEnd?(): void;
  children(item: T): ComponentChildren;
}

/** A list that fills its room, and turns its own pages where it must. */
export function PagedGrid<T extends { key: number }>(props: Props<T>): JSX.Element {
  const { label, items, cell, readsDown, before, resetOn, onEnd, children } = props;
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
  const spot = (place: number): [column: number, row: number] => {
    if (!readsDown) return [place % columns, Math.floor(place / columns)];
    const column = Math.max(0, Math.min(columns - 1, Math.floor(place / rows)));
    return [column, place - column * rows];
  };
  function slideOf(item: T, place: number): JSX.CSSProperties {
    // One from another page comes in over the nearest edge.
    const was = Math.max(-1, Math.min(perPage, before!.indexOf(item) - first));
    const [[fromColumn, fromRow], [column, row]] = [spot(was), spot(place)];
    const opacity = was >= 0 && was < perPage ? 1 : 0;
    return { '--from': `${100 * (fromColumn - column)}% ${100 * (fromRow - row)}%`, '--opacity': opacity };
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
          class={`plain ${css.grid} ${readsDown ? css.down : ''}`}
          style={style}
          aria-label={label}
        >
          {items.slice(first, first + perPage).map((item, place) => (
            <li key={item.key} class={before && css.sliding} style={before && slideOf(item, place)}>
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
