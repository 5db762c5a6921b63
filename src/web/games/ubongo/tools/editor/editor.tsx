import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { MAX_AREA_SIZE } from '../../../../../games/ubongo/card.ts';
import type { AnyPiece, PieceId } from '../../../../../games/ubongo/pieces.ts';
import { cellsOf, type Cell } from '../../../../../polyomino/shape.ts';
import { rove } from '../../../../browser/arrow-keys.ts';
import { toast } from '../../../../browser/toast.ts';
import { changeWithUndo } from '../../../../browser/undo.ts';
import { texts } from '../../../../language/texts.ts';
import type { Stored } from '../../../../storage/stored.ts';
import { Button } from '../../../../ui/button.tsx';
import { PieceIcon } from '../../art/piece-art.tsx';
import { AreaGrid } from '../../mat/area-grid.tsx';
import { MOST_PIECES } from '../../mat/arrangement.ts';
import { wordPiece } from '../../phrases/names.ts';
import { BLANK, isDrawn, painted, squaresOf, type Draft } from './draft.ts';
import css from './editor.module.css';

const t = texts('ubongo-tools', 'editor');

/** Why a draft is not yet a puzzle, or null once it is one. */
export function whyUnfinished({ board, pieces }: Draft): string | null {
  const [area, squares] = [cellsOf(board).length, squaresOf(pieces)];
  return area === 0 || squares === 0
    ? t.begin
    : area === squares
      ? null
      : t.differ({ area, pieces: squares });
}

/** Offers undo, unless nothing had been drawn or chosen. */
export function replaceDraft(draft: Stored<Draft>, next: Draft, text: string): void {
  const { board, pieces } = draft.value;
  if (cellsOf(board).length + pieces.length > 0) changeWithUndo(draft, next, text);
  else draft.value = next;
}

/** A tap turns one cell over, and a stroke paints. */
function Canvas({ draft }: { draft: Stored<Draft> }): JSX.Element {
  const stroke = useRef<{ from: Cell; isOn: boolean; hasMoved: boolean } | null>(null);
  function cellAt({ clientX, clientY, currentTarget }: JSX.TargetedPointerEvent<HTMLElement>): Cell {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const index = (offset: number): number => Math.floor((MAX_AREA_SIZE * offset) / width);
    return { x: index(clientX - left), y: index(clientY - top) };
  }
  function paint(to: Cell): void {
    const now = stroke.current;
    if (!now || (to.x === now.from.x && to.y === now.from.y)) return;
    // A quick stroke skips cells between two events.
    const { from } = now;
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    const along = (a: number, b: number, i: number): number => Math.round(a + ((b - a) * i) / steps);
    const line = Array.from({ length: steps + 1 }, (_, i) => ({
      x: along(from.x, to.x, i),
      y: along(from.y, to.y, i),
    }));
    draft.value = painted(draft.value, line, now.isOn);
    stroke.current = { ...now, from: to, hasMoved: true };
  }
  const finish = (): void => void (stroke.current = null);
  return (
    <div
      class={css.canvas}
      onPointerDown={(event) =>
        (stroke.current = {
          from: cellAt(event),
          isOn: !isDrawn(draft.value, cellAt(event)),
          hasMoved: false,
        })
      }
      onPointerMove={(event) => paint(cellAt(event))}
      onPointerUp={finish}
      onPointerCancel={finish}
    >
      <AreaGrid
        label={t.draw}
        columns={MAX_AREA_SIZE}
        rows={MAX_AREA_SIZE}
        isSelected={(cell) => isDrawn(draft.value, cell)}
        stateOf={(cell) => (isDrawn(draft.value, cell) ? t.white : t.empty)}
        onChoose={(cell) =>
          stroke.current?.hasMoved ||
          (draft.value = painted(draft.value, [cell], !isDrawn(draft.value, cell)))
        }
      />
    </div>
  );
}

function Picker({ draft, box }: { draft: Stored<Draft>; box: readonly AnyPiece[] }): JSX.Element {
  // Four rows of a colour each, or two of the big box's pieces.
  const columns = box.length % 7 === 0 ? 7 : 6;
  const [current, setCurrent] = useState(0);
  const { pieces } = draft.value;
  function toggle(piece: PieceId): void {
    const next = pieces.includes(piece) ? pieces.filter((other) => other !== piece) : [...pieces, piece];
    if (next.length > MOST_PIECES) toast(t.most({ most: MOST_PIECES }));
    else draft.value = { ...draft.value, pieces: next };
  }
  return (
    <div
      class={css.picker}
      role="toolbar"
      aria-label={t.choose}
      onKeyDown={(event) => rove(event, event.currentTarget.querySelectorAll('button'), current, columns)}
      style={{ '--columns': columns }}
    >
      {box.map(({ id }, i) => (
        <button
          type="button"
          tabIndex={i === current ? 0 : -1}
          aria-label={wordPiece(id)}
          aria-pressed={pieces.includes(id)}
          onFocus={() => setCurrent(i)}
          onClick={() => toggle(id)}
        >
          <PieceIcon piece={id} turns={0} span={4.3} />
        </button>
      ))}
    </div>
  );
}

/** An area to draw and pieces to choose. The children, which say what comes of them, stay in sight. */
export function Editor({
  draft,
  box,
  children,
}: {
  draft: Stored<Draft>;
  /** The pieces to choose from. */
  box: readonly AnyPiece[];
  children: ComponentChildren;
}): JSX.Element {
  const { board, pieces } = draft.value;
  return (
    <>
      <div class="columns">
        <section class="paper stack">
          <h2>
            {t.draw} <span class="badge">{t.squares({ count: cellsOf(board).length })}</span>
          </h2>
          <Canvas draft={draft} />
        </section>
        <section class="paper stack">
          <h2>
            {t.choose} <span class="badge">{t.squares({ count: squaresOf(pieces) })}</span>
          </h2>
          <Picker draft={draft} box={box} />
          <Button icon="trash" onClick={() => replaceDraft(draft, BLANK, t.cleared)}>
            {t.clear}
          </Button>
        </section>
      </div>
      <div class={`paper row centred ${css.verdict}`}>{children}</div>
    </>
  );
}
