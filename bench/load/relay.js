// The baselines: Socket.IO alone. It answers each command with the next view of a recorded game, and a receipt, and
// `start` with the first. With SYNC_TO, it first syncs the command to that file, with all that came during the last sync.
import { open } from 'node:fs/promises';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { Server } from 'socket.io';

const views = await json(process.stdin);
const file = process.env.SYNC_TO && (await open(process.env.SYNC_TO, 'a'));
const http = createServer();
const io = new Server(http, { transports: ['websocket'], serveClient: false });
const played = new Map();
const waiting = [];

async function syncAll() {
  while (waiting.length > 0) {
    const group = [...waiting];
    await file.write(group.map(({ line }) => line).join(''));
    await file.datasync();
    for (const { show } of waiting.splice(0, group.length)) show();
  }
}

io.on('connection', (socket) => {
  const { code } = socket.handshake.auth;
  socket.join(code);
  socket.on('sync', (_, answer) => answer({ now: Date.now(), view: views[0] }));
  socket.on('start', (_, answer) => answer(io.to(code).emit('view', views[0])));
  socket.on('command', (command, answer) => {
    const view = views[played.set(code, (played.get(code) ?? 0) + 1).get(code)];
    function show() {
      io.to(code).emit('view', view);
      answer({ n: view.n });
    }
    if (!file) show();
    else if (waiting.push({ line: `${code} ${JSON.stringify(command)}\n`, show }) === 1) void syncAll();
  });
});
http.listen(Number(process.env.PORT), '127.0.0.1', () => console.log('ready'));
