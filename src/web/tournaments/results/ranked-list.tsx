import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { PlayerView } from '../../../tournament/view.ts';
import { texts } from '../../language/texts.ts';
import { SeatFace } from '../../tables/shared/seat-face.tsx';
import { Button } from '../../ui/button.tsx';
import { excerpt } from './excerpt.ts';
import css from './ranked-list.module.css';

const t = texts('night-results', 'standings');
const roundTexts = texts('night-results', 'round');

interface CellProps {
  /** Undefined for one who has been removed. */
  readonly player: PlayerView | undefined;
  readonly isOwn: boolean;
  readonly note: string;
}

export function PlayerCell({ player, isOwn, note }: CellProps): JSX.Element {
  const notes = [isOwn && t.you, note].filter(Boolean).join(' · ');
  return (
    <th scope="row" class={css.player}>
      <div>
        {player && <SeatFace seat={player} />}
        <span>
          {player ? <bdi title={player.name}>{player.name}</bdi> : <i>{roundTexts.removed}</i>}
          {notes && <small>{notes}</small>}
        </span>
      </div>
    </th>
  );
}

interface Props<T> {
  readonly label: string;
  readonly head?: ComponentChildren;
  readonly rows: readonly T[];
  readonly own: number | undefined;
  cells(row: T): ComponentChildren;
}

/** A row for each player. Of a long list, it shows the leaders and the player's own neighbours until asked for more. */
export function RankedList<T extends { key: number }>(props: Props<T>): JSX.Element {
  const { label, head, rows, own, cells } = props;
  const [isWhole, setWhole] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  const ownPlace = rows.findIndex(({ key }) => key === own);
  const places = isWhole ? [...rows.keys()] : excerpt(rows.length, ownPlace);
  function showAll(): void {
    setWhole(true);
    // The button is about to go.
    frame.current!.focus({ preventScroll: true });
  }
  return (
    <>
      <div ref={frame} class={css.frame} role="group" aria-label={label} tabIndex={head ? 0 : -1}>
        <table class={css.list}>
          {head && (
            <thead>
              <tr>{head}</tr>
            </thead>
          )}
          <tbody>
            {places.map((place, index) => (
              <tr
                key={rows[place]!.key}
                aria-current={place === ownPlace || undefined}
                data-after-gap={place > (places[index - 1] ?? 0) + 1 || undefined}
              >
                {cells(rows[place]!)}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {places.length < rows.length && (
        <Button kind="quiet" icon="people" onClick={showAll}>
          {t.everyone({ count: rows.length })}
        </Button>
      )}
    </>
  );
}
