import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { standingOf } from '../../../../../table/game.ts';
import { Button } from '../../../../ui/button.tsx';
import { useDraft } from '../../../../storage/draft.ts';
import { celebrate } from '../../../../browser/motion.ts';
import { href } from '../../../../browser/route.ts';
import { Screen } from '../../../../ui/screen.tsx';
import { cue } from '../../../../browser/sound.ts';
import { announce } from '../../../../browser/toast.ts';
import { today } from '../../../../browser/today.ts';
import { changeWithUndo, offerUndo } from '../../../../browser/undo.ts';
import { list, named } from '../../../../language/formats.ts';
import { texts } from '../../../../language/texts.ts';
import { CsvExport } from '../../../../tables/shared/csv-export.tsx';
import { totalOf, type SheetCell } from '../../sheet/column.ts';
import { Sheet } from '../../sheet/sheet.tsx';
import { makeCsv } from './csv.ts';
import { TurnDialog } from './turn-dialog.tsx';
import { columnsOf, isBlank, nextCell, withNote, withoutScores, type Note } from './pad.ts';
import { namesOf, PadSettings } from './settings.tsx';
import { savedPad } from './store.ts';
import { turnDraftSchema, withFaces } from './turn-draft.ts';
import css from './page.module.css';

const t = texts('dice-tools', 'pad');
const csvExport = texts('dice-tools', 'csvExport');
const headings = texts('dice-tools', 'csvHeadings');
const titles = texts('dice', 'titles');

const seatOfNumber = (number: number): number =>
  savedPad.value.players.findIndex((player) => player.number === number);

export default function PadPage(): JSX.Element {
  const pad = savedPad.value;
  const columns = useMemo(() => columnsOf(pad), [pad]);
  const names = namesOf(pad);
  const [draft, setDraft] = useDraft('dice.pad', 'entry', turnDraftSchema, () => null);
  const [prefersPoints, setPrefersPoints] = useState(false);
  const [wasBlank] = useState(isBlank(pad));
  const next = nextCell(pad);
  const { winners } = standingOf(
    columns.map((column) => totalOf(column)),
    next === null,
  );
  const wordCell = ({ seat, round }: SheetCell): string =>
    t.turn({ name: named(names[seat]!), round: round + 1 });

  const noteAt = ({ seat, round }: SheetCell): Note | null => pad.players[seat]?.notes[round] ?? null;

  const drafted = draft && { seat: seatOfNumber(draft.seat + 1), round: draft.round };

  function pick(cell: SheetCell): void {
    const note = noteAt(cell);
    const isBegun = !note && drafted?.seat === cell.seat && drafted.round === cell.round;
    const seat = pad.players[cell.seat]!.number - 1;
    const blank = { seat, round: cell.round, isOpen: true, faces: [], kept: [], text: '' };
    setDraft(isBegun ? { ...draft!, isOpen: true } : withFaces(blank, note?.faces ?? []));
  }
  /** Undoing it leaves alone the turns that were written since. */
  function offerToRestore(cell: SheetCell, note: Note): void {
    const { number } = pad.players[cell.seat]!;
    offerUndo(t.replaced({ turn: wordCell(cell), points: note.points }), () => {
      const seat = seatOfNumber(number);
      if (seat >= 0) savedPad.value = withNote(savedPad.value, { ...cell, seat }, note);
    });
  }
  function write(cell: SheetCell, note: Note | null): void {
    const before = noteAt(cell);
    if (before && JSON.stringify(before) !== JSON.stringify(note)) offerToRestore(cell, before);
    savedPad.value = withNote(pad, cell, note);
    setDraft(null);
    if (note) setPrefersPoints(note.faces.length === 0);
    const points = totalOf(columnsOf(savedPad.value)[cell.seat]!);
    announce(t.total({ name: named(names[cell.seat]!), points }));
    const isLast = next !== null && nextCell(savedPad.value) === null;
    cue(isLast ? 'win' : 'score');
    if (isLast) celebrate();
  }
  function erase(): void {
    changeWithUndo(savedPad, withoutScores(pad), t.erased);
    setDraft(null);
  }

  return (
    <Screen title={titles.pad} back={href('dice')} isWide>
      <div class="columns">
        <div class={`stack ${css.scores}`}>
          <div class={css.winners} role="status">
            {!next && (
              <h2>
                {t.wins({ names: list(winners.map((seat) => named(names[seat]!))), count: winners.length })}
              </h2>
            )}
          </div>
          <Sheet
            class={css.sheet}
            names={names}
            columns={columns}
            rounds={pad.rounds}
            current={next}
            onPick={pick}
          />
          <small>{t.correct}</small>
          <Button
            class={css.next}
            kind="primary"
            icon={next ? 'pencil' : 'pad'}
            onClick={() => (next ? pick(next) : erase())}
          >
            {next ? wordCell(next) : t.fresh}
          </Button>
        </div>
        <div class="stack">
          <details class="paper" open={wasBlank}>
            <summary>{t.settings}</summary>
            <PadSettings />
          </details>
          <CsvExport
            fileName={csvExport.fileName({ day: today() })}
            csvWith={(separator) => makeCsv(names, columns, pad.rounds, { headings, separator })}
          />
          {next && !isBlank(pad) && (
            <Button icon="pad" onClick={erase}>
              {t.fresh}
            </Button>
          )}
        </div>
      </div>
      {draft?.isOpen && drafted && drafted.seat >= 0 && (
        <TurnDialog
          title={wordCell(drafted)}
          note={noteAt(drafted)}
          draft={draft}
          scoring={pad}
          prefersPoints={prefersPoints}
          onChange={setDraft}
          onWrite={(note) => write(drafted, note)}
          onClose={() => setDraft({ ...draft, isOpen: false })}
        />
      )}
    </Screen>
  );
}
