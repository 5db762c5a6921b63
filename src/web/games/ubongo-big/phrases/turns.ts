// What is going on between two races, in words.
import { hasChoice, reachOf } from '../../../../games/ubongo-big/rows.ts';
import { seatsPlacing } from '../../../../games/ubongo-big/rules.ts';
import type { BigView } from '../../../../games/ubongo-big/state.ts';
import type { Seat } from '../../../../table/game.ts';
import type { TableView } from '../../../../table/view.ts';
import { list, named, seconds } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import { wordGems, wordPlace } from './names.ts';

const t = texts('ubongo-big', 'turns');
const board = texts('ubongo-big', 'board');

interface Table {
  readonly view: TableView;
  readonly play: BigView;
  readonly mine: readonly Seat[];
}

/** The seat that is to choose now. Round one screen, people place their pawns one after another. */
export function chooserOf({ play, mine }: Pick<Table, 'play' | 'mine'>): Seat | undefined {
  const placing = seatsPlacing(play);
  return play.round.phase === 'taking'
    ? play.round.seat
    : (placing.find((seat) => mine.includes(seat)) ?? placing[0]);
}

/** The seats that are shown as choosing. Online, everyone places their pawn at once. */
export function choosersOf(table: Pick<Table, 'play' | 'mine'>): readonly Seat[] {
  const chooser = chooserOf(table);
  if (chooser === undefined) return [];
  return table.play.round.phase === 'taking' || table.mine.includes(chooser)
    ? [chooser]
    : seatsPlacing(table.play);
}

/** The gems that a seat has taken in the latest round. `reader` is whoever reads it, if they have a seat. */
export function wordTake({ view, play }: Table, seat: Seat, reader?: Seat): string {
  const gems = play.won[seat]!.at(-1) ?? [];
  if (seat === reader) return gems.length > 0 ? t.took({ gems: wordGems(gems) }) : t.nothing;
  const name = named(view.seats[seat]!.name);
  return gems.length > 0 ? t.takes({ name, gems: wordGems(gems) }) : t.takesNothing({ name });
}

/** What is to be done, or what the round gave. */
export function wordTurn(table: Table, reader?: Seat): string {
  const { round, supply, last, played } = table.play;
  const chooser = chooserOf(table);
  if (chooser === undefined) {
    if (!last) return '';
    if (last.order.length === 0) return t.nobody;
    return reader === undefined
      ? t.over({ n: played + Number(round.phase === 'scored') })
      : wordTake(table, reader, reader);
  }
  const name = named(table.view.seats[chooser]!.name);
  if (round.phase !== 'taking') {
    if (chooser === reader) return t.place;
    const placing = choosersOf(table);
    return t.places({
      count: placing.length,
      names: list(placing.map((seat) => named(table.view.seats[seat]!.name))),
    });
  }
  if (supply?.rule !== 'rows') return chooser === reader ? t.draw : t.draws({ name });
  if (!hasChoice(supply, chooser, round.place)) return chooser === reader ? t.stay : t.stays({ name });
  return chooser === reader ? t.move({ reach: reachOf(round.place) }) : t.moves({ name });
}

/** How a seat did in the latest race. */
export function wordFinish({ last }: BigView, seat: Seat): string {
  const { solved } = last!.boards[seat]!;
  if (!solved) return board.unsolved;
  const time = seconds(solved.time);
  return last!.boards.length > 1
    ? board.finished({ place: wordPlace(last!.order.indexOf(seat)), time })
    : board.solved({ time });
}
