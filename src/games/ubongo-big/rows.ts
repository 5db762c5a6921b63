// Gems in rows: six rows in full view, and a pawn for each player.
import type { Seat } from '../../table/game.ts';
import { shuffled, type Random } from '../../table/random.ts';
import { countsOf, GEMS, GEMS_PER_COLOUR, type Gem } from './gems.ts';

export const ROWS = 6;
export const ROW_LENGTH = 12;
export const GEMS_TAKEN = 2;

export interface Rows {
  readonly rule: 'rows';
  /** Each has its nearest gem first. There are none until they are laid out. */
  readonly rows: readonly (readonly Gem[])[];
  /** Each seat's row, counted from 0. Null until it has chosen one. */
  readonly pawns: readonly (number | null)[];
}

export function layRows(random: Random): Gem[][] {
  const gems = shuffled(
    GEMS.flatMap((gem) => Array<Gem>(GEMS_PER_COLOUR).fill(gem)),
    random,
  );
  return Array.from({ length: ROWS }, (_, row) => gems.slice(row * ROW_LENGTH, (row + 1) * ROW_LENGTH));
}

export const areFullRows = (rows: Rows['rows']): boolean =>
  rows.length === ROWS &&
  rows.every(({ length }) => length === ROW_LENGTH) &&
  countsOf(rows.flat()).every(({ count }) => count === GEMS_PER_COLOUR);

/** How many rows a pawn may move. `place` is 0 for the first finisher. */
export const reachOf = (place: number): number => 3 - place;

export const rowsInReach = (pawn: number, place: number): number[] =>
  [...Array(ROWS).keys()].filter((row) => Math.abs(row - pawn) <= reachOf(place));

/** Whether there is anything to think about: somewhere else to go, and a gem to be had. */
export const hasChoice = ({ rows, pawns }: Rows, seat: Seat, place: number): boolean =>
  reachOf(place) > 0 && rowsInReach(pawns[seat]!, place).some((row) => rows[row]!.length > 0);

/** The pawn goes to a row, and takes its two nearest gems, or what is left. */
export function takeFromRow(supply: Rows, seat: Seat, row: number): { supply: Rows; gems: Gem[] } {
  const { rows, pawns } = supply;
  return {
    supply: { ...supply, rows: rows.with(row, rows[row]!.slice(GEMS_TAKEN)), pawns: pawns.with(seat, row) },
    gems: rows[row]!.slice(0, GEMS_TAKEN),
  };
}
