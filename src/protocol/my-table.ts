// What a table asks of a player, read alike by the page's lists and by the server's notifications.
import type { Seat } from '../table/game.ts';
import type { MyTable } from './routes.ts';

const hasMine = ({ mine }: MyTable, seats: readonly Seat[] = []): boolean =>
  seats.some((seat) => mine.includes(seat));

export const isMyTurn = (table: MyTable): boolean => hasMine(table, table.turn);

/** Two devices may each have taken a seat before they were linked. */
export const hasResigned = ({ mine, resigned = [] }: MyTable): boolean =>
  mine.length > 0 && mine.every((seat) => resigned.includes(seat));

/** It is withdrawn once every other person has left. */
export const isRematchOffer = (table: MyTable): boolean =>
  hasMine(table, table.expected) &&
  table.levels.some((level, seat) => level === null && !table.mine.includes(seat));

export const turnsWaiting = (tables: readonly MyTable[]): number => tables.filter(isMyTurn).length;
