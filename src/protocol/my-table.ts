// What a table asks of a player, read alike by the page's lists and by the server's notifications.
import type { Seat } from '../table/game.ts';
import type { MyTable } from './routes.ts';

const hasMine = ({ mine }: MyTable, seats: readonly Seat[] = []): boolean =>
  seats.some((seat) => mine.includes(seat));

export const isMyTurn = (table: MyTable): boolean => hasMine(table, table.turn);

export const hasResigned = (table: MyTable): boolean => hasMine(table, table.resigned);

export const isRematchOffer = (table: MyTable): boolean => hasMine(table, table.expected);

export const turnsWaiting = (tables: readonly MyTable[]): number => tables.filter(isMyTurn).length;
