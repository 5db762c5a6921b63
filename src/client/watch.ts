import type { MyLists } from '../protocol/routes.ts';
import type { Millis } from '../table/game.ts';
import { refuse, type Refusal } from '../table/refusal.ts';
import { ReconnectingSocket, type RawSocket } from './reconnecting-socket.ts';

const TICK: Millis = 2000;

/**
 * Calls `onLists` with a player's tables and invitations, after each connection and each change, and `onFailure` when
 * it cannot connect. It tries again by itself, until the server refuses it for good. Returns a function that stops it.
 */
export function watchMyTables(
  server: string,
  token: string,
  onLists: (lists: MyLists) => void,
  onFailure?: (refusal: Refusal) => void,
): () => void {
  function listen(raw: RawSocket): void {
    raw.on('my-tables', onLists);
    raw.on('connect_error', ({ data }: Error & { data?: Refusal }) =>
      onFailure?.(data ?? refuse('unreachable')),
    );
  }
  const socket = new ReconnectingSocket({ server, token, watch: 'my-tables' }, listen, stop);
  socket.redialIfDead();
  const ticker = setInterval(() => socket.redialIfDead(), TICK);
  function stop(): void {
    clearInterval(ticker);
    socket.hangUp();
  }
  return stop;
}
