import type { Server } from 'socket.io';

/**
 * Engine.IO drops its list of packets once they are sent. But that list has waited since the last move, so the
 * collector takes it to be long-lived, and copies the views in it twice before it frees them. Emptying it halves
 * the pauses. The WebSocket transport has done with the packets by `drain`.
 */
export function releaseSentPackets(engine: Server['engine']): void {
  let sent: unknown[] = [];
  engine.on('flush', (_conn: unknown, packets: unknown[]) => (sent = packets));
  engine.on('drain', () => (sent.length = 0));
}
