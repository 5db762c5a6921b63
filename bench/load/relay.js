// The baseline: Socket.IO alone. It answers each command with the next view of a recorded game, and a receipt, and
// `start` with the first.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { Server } from 'socket.io';

const views = await json(process.stdin);
const http = createServer();
const io = new Server(http, { transports: ['websocket'], serveClient: false });
const played = new Map();

io.on('connection', (socket) => {
  const { code } = socket.handshake.auth;
  socket.join(code);
  socket.on('sync', (_, answer) => answer({ now: Date.now(), view: views[0] }));
  socket.on('start', (_, answer) => answer(io.to(code).emit('view', views[0])));
  socket.on('command', (_, answer) => {
    const view = views[played.set(code, (played.get(code) ?? 0) + 1).get(code)];
    io.to(code).emit('view', view);
    answer({ n: view.n });
  });
});
http.listen(Number(process.env.PORT), '127.0.0.1', () => console.log('ready'));
