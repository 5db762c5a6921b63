import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { InputError } from '../../../../../notation/input-error.ts';
import { wordObstacle } from '../../../../../notation/obstacle.ts';
import { readPuzzle, type PuzzleReading } from '../../../../../notation/puzzle-file.ts';
import { drawTiling, LETTERS, type Puzzle, type Tiling } from '../../../../../polyomino/puzzle.ts';
import { cellsOf } from '../../../../../polyomino/shape.ts';
import { browserWorker } from '../../../../../workers/browser.ts';
import { say } from '../../../../language/formats.ts';
import { texts } from '../../../../language/texts.ts';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { Toggle } from '../../../../ui/fields.tsx';
import { draftOf, type Draft } from '../editor/draft.ts';
import type { Report } from './worker.ts';
import css from './opened-file.module.css';

const t = texts('ubongo-tools', 'puzzleFile');

export const wordTilings = (count: number): string => t.count({ count });

function TilingArt({ puzzle: { board }, tiling }: { puzzle: Puzzle; tiling: Tiling | null }): JSX.Element {
  const pieces = tiling ?? [cellsOf(board)];
  const label = (tiling ? drawTiling(board, tiling) : board).join(' ');
  return (
    <svg class={css.tiling} viewBox={`0 0 ${board[0]!.length} ${board.length}`} role="img" aria-label={label}>
      {pieces.map((cells, i) => (
        <g>
          {/* Steps of the golden angle keep neighbours in the list far apart in hue. */}
          <path
            class={tiling ? undefined : css.cells}
            fill={`hsl(${40 + i * 137.5} 70% 75%)`}
            d={cells.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('')}
          />
          {tiling &&
            cells.map(({ x, y }) => (
              <text x={x + 0.5} y={y + 0.68}>
                {LETTERS[i]}
              </text>
            ))}
        </g>
      ))}
    </svg>
  );
}

/** Each shape as it was read, for a file whose areas do not add up. */
function ShapesRead({ puzzle, shapes }: PuzzleReading): JSX.Element {
  const [board, ...pieces] = shapes.map(({ area }) => area);
  return (
    <>
      <b role="status">{t.differ({ board: board!, pieces: pieces.reduce((a, b) => a + b) })}</b>
      <ul class={`plain ${css.shapes}`}>
        {[puzzle.board, ...puzzle.pieces].map((shape, n) => (
          <li>
            <TilingArt puzzle={{ board: shape, pieces: [] }} tiling={null} />
            <small>
              {(n === 0 ? t.boardRead : t.pieceRead)({
                n,
                area: shapes[n]!.area,
                line: String(shapes[n]!.line),
              })}
            </small>
          </li>
        ))}
      </ul>
    </>
  );
}

function Solving({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const [report, setReport] = useState<Report | 'failed' | null>(null);
  useEffect(() => {
    const worker = browserWorker<Puzzle, Report, Report>(
      () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    );
    let isWanted = true;
    const show = (next: Report | 'failed'): void => void (isWanted && setReport(next));
    worker.call(puzzle, show).then(show, () => show('failed'));
    return () => {
      isWanted = false;
      void worker.stop();
    };
  }, [puzzle]);
  if (report === 'failed') return <p class="error">{t.failed}</p>;
  const isBusy = report?.isCounting !== false;
  return (
    <>
      <TilingArt puzzle={puzzle} tiling={report?.tiling ?? null} />
      <b role="status" aria-busy={isBusy}>
        {!report
          ? t.searching
          : report.complete
            ? wordTilings(report.tilings)
            : t.atLeast({ count: report.tilings })}
      </b>
      {report?.unique && report.unique < report.tilings ? (
        <p>{(puzzle.flip ? t.uniqueMirrored : t.uniqueTurned)({ count: report.unique })}</p>
      ) : null}
      {report?.obstacle && <p>{say(wordObstacle(report.obstacle))}</p>}
      {report?.needsFlip && <p>{t.needsFlip}</p>}
      {isBusy && <progress aria-label={t.searching} value={report?.fraction} />}
    </>
  );
}

function read(bytes: Uint8Array, flip: boolean): PuzzleReading | InputError {
  try {
    return readPuzzle(bytes, { flip });
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Any polyomino puzzle, solved and counted for as long as the dialog stays open. */
export function OpenedFile({
  bytes,
  onEdit,
  onClose,
}: {
  bytes: Uint8Array;
  onEdit(draft: Draft): void;
  onClose(): void;
}): JSX.Element {
  const [flip, setFlip] = useState(false);
  const reading = useMemo(() => read(bytes, flip), [bytes, flip]);
  if (reading instanceof InputError) {
    return (
      <Dialog title={t.title} onClose={onClose}>
        <p class="error">{say(reading.wording)}</p>
      </Dialog>
    );
  }
  const { puzzle, shapes, notes } = reading;
  const addsUp = 2 * shapes[0]!.area === shapes.reduce((sum, { area }) => sum + area, 0);
  const draft = puzzle.flip ? null : draftOf(puzzle.board, puzzle.pieces);
  return (
    <Dialog title={t.title} onClose={onClose}>
      {notes.length > 0 && <small>{notes.map(say).join(' ')}</small>}
      {/* A file that itself lets its pieces flip leaves no choice. */}
      {addsUp && flip === puzzle.flip && <Toggle label={t.allowFlip} value={flip} onChange={setFlip} />}
      {addsUp ? <Solving key={flip} puzzle={puzzle} /> : <ShapesRead {...reading} />}
      {draft && (
        <Button icon="pencil" onClick={() => [onEdit(draft), onClose()]}>
          {t.edit}
        </Button>
      )}
    </Dialog>
  );
}
