import type { JSX } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Layout, Placement } from '../../../../games/ubongo/card.ts';
import { ALL_PIECES, canFlip, type PieceId } from '../../../../games/ubongo/pieces.ts';
import type { Cell } from '../../../../polyomino/shape.ts';
import { cue } from '../../../browser/sound.ts';
import { announce } from '../../../browser/toast.ts';
import { list } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import { coloured } from '../art/colour.ts';
import { cardGeometry, inset, styleOf, type Point } from '../art/geometry.ts';
import { drawingOf, PieceIcon } from '../art/piece-art.tsx';
import { kindOf, wordPiece } from '../phrases/names.ts';
import { AreaGrid } from './area-grid.tsx';
import {
  faultsOf,
  isSymmetric,
  isWhite,
  laidOver,
  needsFlip,
  piecesOn,
  withPiece,
  type Arrangement,
  type PieceState,
} from './arrangement.ts';
import { focusIfLost } from './focus.ts';
import { LoosePiece, wordPieceState, type Surface } from './loose-piece.tsx';
import type { MatRooms } from './mat.tsx';
import { pressByKey } from './piece-keys.ts';
import { slotsOf } from './slots.ts';
import { onTap } from './tap.ts';
import css from './hand.module.css';

const t = texts('ubongo', 'mat');

interface Props {
  readonly rooms: MatRooms;
  readonly puzzle: Layout;
  readonly arrangement: Arrangement;
  /** Quarter turns clockwise of the whole mat on the screen. */
  readonly facing?: number;
  /** A piece that a hint points at, and where it goes. */
  readonly marked?: PieceId;
  readonly guide?: Placement;
  onChange(arrangement: Arrangement): void;
}

/** Where pieces also flip, a listener is told which of the two happened. */
function wordChange(state: PieceState, how: 'turn' | 'flip' | 'step', now: string): string {
  if (how === 'step' || !canFlip(state.piece)) return now;
  if (how === 'turn') return t.turned({ now });
  return isSymmetric(state.piece) ? t.flippedAlike({ now }) : t.flipped({ now });
}

/** The pieces that a player holds, to drag, tap or steer onto their card. It knows no rule but the shapes. */
export function Hand({
  rooms,
  puzzle,
  arrangement,
  facing = 0,
  marked,
  guide,
  onChange,
}: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const help = useId();
  const [chosen, setChosen] = useState<PieceId | null>(null);
  // Two fingers may let go before the next render.
  const latest = useRef(arrangement);
  latest.current = arrangement;
  const states = puzzle.pieces.map((piece) => arrangement.find((state) => state.piece === piece)!);
  const active = states.find(({ piece }) => piece === chosen) ?? states.find(({ at }) => !at);

  const { card, hand } = rooms;
  const { cell, area: onCard } = cardGeometry(puzzle, card);
  const area = { ...onCard, x: card.x + onCard.x, y: card.y + onCard.y };
  const { cell: handCell, slots } = slotsOf(puzzle, inset(hand, 4), cell);

  useLayoutEffect(() => focusIfLost(root.current!.querySelector<HTMLElement>('[data-piece]')), []);
  useEffect(() => void (marked !== undefined && setChosen(marked)), [marked]);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => pressByKey(event, root.current!, active?.piece);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [active?.piece]);

  function locate({ clientX, clientY }: MouseEvent): Point {
    const element = root.current!;
    const { left, top, width, height } = element.getBoundingClientRect();
    let [x, y] = [clientX - left - width / 2, clientY - top - height / 2];
    for (let turns = 0; turns < facing % 4; turns++) [x, y] = [y, -x];
    return { x: x + element.clientWidth / 2, y: y + element.clientHeight / 2 };
  }

  const put: Surface['put'] = (state, how) => {
    const next = (latest.current = withPiece(latest.current, state));
    const fits = state.at && faultsOf(puzzle, next, { ...state, ...state.at }).length === 0;
    const isLaid = how === 'drag' || how === 'step';
    setChosen(fits && isLaid ? null : state.piece);
    cue(isLaid ? 'drop' : how);
    if (how !== 'drag')
      announce(wordChange(state, how, wordPieceState({ puzzle, arrangement: next }, state)));
    onChange(next);
  };
  const surface: Surface = { puzzle, arrangement, area, cell, handCell, help, locate, put };

  const stateOf = (spot: Cell): string =>
    isWhite(puzzle, spot) ? list(piecesOn(arrangement, spot).map(wordPiece)) || t.free : t.outside;

  return (
    <div ref={root} class={css.hand} data-repeats>
      <p id={help} hidden>
        {t.help({ kind: kindOf(puzzle) })}
      </p>
      {states.map((state, i) => (
        <LoosePiece
          key={state.piece}
          surface={surface}
          state={state}
          slot={slots[i]!}
          marked={
            state.piece !== marked ? undefined : guide && needsFlip(arrangement, guide) ? 'flip' : 'piece'
          }
        />
      ))}
      <AreaGrid
        label={t.area}
        columns={puzzle.board[0]!.length}
        rows={puzzle.board.length}
        style={styleOf(area)}
        stateOf={stateOf}
        onChoose={(spot) =>
          active && isWhite(puzzle, spot) && put(laidOver(puzzle, arrangement, active, spot), 'step')
        }
      />
      {states.map((state, i) => (
        <div
          class={css.slot}
          data-slot={state.piece}
          data-active={state === active || undefined}
          data-paired={slots[i]!.button && true}
          style={{ ...styleOf(slots[i]!.whole), '--rest': `${slots[i]!.rest.width}px` }}
        >
          {state.at && (
            <button
              type="button"
              aria-label={t.takeBack({ piece: wordPiece(state.piece) })}
              {...onTap(() => put({ ...state, at: null }, 'step'))}
            >
              <PieceIcon {...state} span={slots[i]!.span} />
            </button>
          )}
        </div>
      ))}
      {guide && (
        <svg
          {...coloured(ALL_PIECES[guide.piece]!.colour, css.guide)}
          viewBox={`0 0 ${area.width / cell} ${area.height / cell}`}
          style={styleOf(area)}
          aria-hidden="true"
        >
          <path
            d={drawingOf(guide.piece, guide.turns, guide.flipped).edge}
            transform={`translate(${guide.x} ${guide.y})`}
          />
        </svg>
      )}
    </div>
  );
}
