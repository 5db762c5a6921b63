import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Gem } from '../../../../games/ubongo-big/gems.ts';
import { GEMS_TAKEN, ROW_LENGTH, ROWS, type Rows } from '../../../../games/ubongo-big/rows.ts';
import type { Seat } from '../../../../table/game.ts';
import type { SeatView } from '../../../../table/view.ts';
import { followArrows } from '../../../browser/arrow-keys.ts';
import { list, named } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import { SeatFace } from '../../../tables/shared/seat-face.tsx';
import { focusIfLost } from '../../ubongo/mat/focus.ts';
import { onTap } from '../../ubongo/mat/tap.ts';
import { GemIcon } from '../art/gem-art.tsx';
import { wordGems } from '../phrases/names.ts';
import { ringed } from './pawn-ring.ts';
import css from './gem-rows.module.css';

const t = texts('ubongo-big', 'rows');

interface Props {
  readonly supply: Rows;
  readonly seats: readonly SeatView[];
  /** The seat whose turn it is, and the rows that its pawn can reach. */
  readonly turn?: { readonly seat: Seat; readonly reach: readonly number[] };
  /** The rows are buttons, also between a player's turns, so that the focus stays on them. Otherwise they are a picture. */
  readonly isPlayed?: boolean;
  /** During a player's turn. */
  readonly onChoose?: (row: number) => void;
}

/** The pair that a pawn would take, the pair that this would uncover, and who stands there. */
function wordRow(gems: readonly Gem[], row: number, standing: readonly SeatView[]): string {
  const next = wordGems(gems.slice(GEMS_TAKEN, 2 * GEMS_TAKEN));
  const count = gems.length - 2 * GEMS_TAKEN;
  const sentences = [
    t.row({ n: row + 1, gems: wordGems(gems.slice(0, GEMS_TAKEN)) }),
    gems.length > GEMS_TAKEN && (count > 0 ? t.behind({ gems: next, count }) : t.last({ gems: next })),
    standing.length > 0 && t.pawns({ names: list(standing.map(({ name }) => named(name))) }),
  ];
  return sentences.filter(Boolean).join(' ');
}

/** Six rows, each with its nearest gems beside the pawns. It fills its parent. */
export function GemRows({ supply: { rows, pawns }, seats, turn, isPlayed, onChoose }: Props): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const home = (turn && pawns[turn.seat]) ?? 0;
  useEffect(
    () => onChoose && focusIfLost(ref.current!.querySelectorAll('button')[home]),
    [!onChoose, turn?.seat],
  );
  const Row = isPlayed ? 'button' : 'div';
  const seatsAt = (row: number): Seat[] => [...pawns.keys()].filter((seat) => pawns[seat] === row);
  return (
    <div ref={ref} class={css.rows} role="group" aria-label={t.title} onKeyDown={followArrows}>
      {Array.from({ length: ROWS }, (_, row) => {
        const gems = rows[row] ?? [];
        const isInReach = turn?.reach.includes(row);
        const isOpen = isInReach && onChoose;
        return (
          <Row
            {...(isPlayed
              ? { type: 'button', 'aria-disabled': !isOpen, tabIndex: isOpen ? 0 : -1 }
              : { role: 'img' })}
            class={css.row}
            data-reach={isInReach}
            aria-label={wordRow(
              gems,
              row,
              seatsAt(row).map((seat) => seats[seat]!),
            )}
            {...(isOpen && onTap(() => onChoose(row)))}
          >
            <span class={css.lane}>
              <span class={css.pair} data-gems-of={row} />
              {gems.map((gem, i) => (
                <span
                  key={ROW_LENGTH - gems.length + i}
                  class={css.gem}
                  data-near={i < GEMS_TAKEN || undefined}
                  style={{ '--i': i }}
                >
                  <GemIcon gem={gem} />
                </span>
              ))}
            </span>
          </Row>
        );
      })}
      {pawns.map((row, seat) => {
        if (row === null) return null;
        const sharing = seatsAt(row);
        return (
          <span
            key={seat}
            {...ringed(seat, css.pawn)}
            data-crowded={sharing.length > 2 || undefined}
            data-moving={seat === turn?.seat || undefined}
            style={{
              '--row': row,
              '--along': sharing.length > 1 ? sharing.indexOf(seat) / (sharing.length - 1) : 0.5,
            }}
          >
            <SeatFace seat={seats[seat]!} />
          </span>
        );
      })}
    </div>
  );
}
