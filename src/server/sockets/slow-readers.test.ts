import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { cutIfSlow } from './slow-readers.ts';
import { createSockets } from './socket-server.ts';

/** More than the system buffers between two sockets, so that all later messages wait in the server. */
const FLOOD = 'x'.repeat(48 * 1024 * 1024);

it('cuts a socket that leaves more than 500 messages unread, and spares one that reads them', async () => {
  const http = createServer().listen(0, '127.0.0.1');
  const io = createSockets().attach(http);
  io.engine.on('connection', cutIfSlow);
  await once(http, 'listening');
  onTestFinished(() => io.close());
  async function connect() {
    const client = new WebSocket(
      `ws://127.0.0.1:${http.address().port}/socket.io/?EIO=4&transport=websocket`,
    );
    onTestFinished(() => client.terminate());
    await once(client, 'message');
    client.send('40');
    const [connected] = await once(client, 'message');
    return { client, socket: io.sockets.sockets.get(JSON.parse(String(connected).slice(2)).sid) };
  }
  const [slow, quick] = [await connect(), await connect()];
  async function broadcast(count) {
    for (let sent = 0; sent < count; sent++) {
      io.emit('view', sent);
      await once(quick.client, 'message');
    }
    await new Promise(setImmediate);
    return [slow, quick].map(({ socket }) => socket.conn.readyState);
  }

  slow.client.pause();
  slow.socket.emit('view', FLOOD);
  expect(await broadcast(500)).toEqual(['open', 'open']);
  expect(await broadcast(1)).toEqual(['closed', 'open']);
});
