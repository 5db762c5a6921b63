import type { Socket } from 'socket.io';

/** A socket that leaves this many messages unread is cut, and gets the present view when it is back. */
const MAX_UNREAD = 500;

/** What a client does not read piles up in the server's memory. Engine.IO has no limit, nor a public count. */
export function cutIfSlow(conn: Socket['conn']): void {
  conn.on('packetCreate', checkUnread);
}

function checkUnread(this: Socket['conn']): void {
  const { writeBuffer } = this as unknown as { writeBuffer: unknown[] };
  // Not in the middle of a broadcast.
  if (writeBuffer.length === MAX_UNREAD) setImmediate(() => this.close(true));
}
