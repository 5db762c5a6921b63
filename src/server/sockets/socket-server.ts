import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { MAX_MESSAGE_BYTES } from '../../protocol/message-size.ts';
import { isRefusal, refuse } from '../../table/refusal.ts';
import type { TableView } from '../../table/view.ts';
import { addressOf } from '../limits/client-address.ts';
import { Counts } from '../limits/counts.ts';
import type { Identity } from '../store/players/identity.ts';
import type { RequestContext } from '../tables/context.ts';
import { answerMessages } from './answer-messages.ts';
import type { Audiences, TournamentAdmission } from './audiences.ts';
import { Attendee } from './attendee.ts';
import { admit, type Admission } from './handshake.ts';
import type { ListWatchers } from './list-watchers.ts';
import { MessageHandler } from './messages.ts';
import { releaseSentPackets } from './sent-packets.ts';
import { cutIfSlow } from './slow-readers.ts';

const attendees = new WeakMap<Socket, Attendee>();

export function createSockets(): Server {
  return new Server({
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    connectTimeout: 10_000,
    pingInterval: 15_000,
    pingTimeout: 10_000,
  });
}

export function broadcastView(io: Server, view: TableView): void {
  const room = io.sockets.adapter.rooms.get(view.code);
  // Encoding a view takes time, even for nobody.
  if (!room) return;
  for (const id of room) attendees.get(io.sockets.sockets.get(id)!)?.followTable();
  io.to(view.code).emit('view', view);
}

export function disconnectTable(io: Server, code: string): void {
  io.in(code).disconnectSockets(true);
}

/** Lets sockets in, and passes on their messages until the server drains. */
export function serveSockets(
  io: Server,
  http: HttpServer,
  context: RequestContext,
  watchers: ListWatchers,
  audiences: Audiences,
): void {
  const { limits, trust, metrics, report, isDraining } = context;
  const open = new Counts();
  io.attach(http, {
    allowRequest: (request, answer) =>
      answer(null, !isDraining() && open.of(addressOf(request, trust)) < limits.socketsPerAddress),
  });
  releaseSentPackets(io.engine);
  io.engine.on('connection', (conn: Socket['conn']) => {
    const address = addressOf(conn.request, trust);
    open.add(address, 1);
    cutIfSlow(conn);
    conn.once('close', () => open.add(address, -1));
  });

  // One socket to a connection: asking twice on one would get past the count of sockets.
  const asked = new WeakSet<Socket['conn']>();
  io.use((socket, next) => {
    if (asked.has(socket.conn)) return void socket.conn.close();
    asked.add(socket.conn);
    void admit(context, audiences, socket.handshake.auth, addressOf(socket.request, trust))
      .catch((error: unknown) => (report(error), refuse('storage-failed')))
      .then((admission) => {
        if (isRefusal(admission)) {
          metrics.refusals.inc({ code: admission.refused });
          return next(Object.assign(new Error(admission.refused), { data: admission }));
        }
        socket.data = admission;
        next();
      });
  });

  io.on('connection', (socket) => {
    // A client may name its message "error", which an emitter throws where nobody listens.
    socket.on('error', () => undefined);
    const admission = socket.data as Admission | TournamentAdmission | Identity;
    if ('following' in admission) return audiences.add(socket, admission);
    if (!('loaded' in admission)) return watchers.add(socket, admission);
    const { loaded, identity } = admission;
    const attendee = new Attendee(loaded, identity, (player) => socket.emit('player', { player }));
    const handler = new MessageHandler(socket, admission, attendee, context);
    attendees.set(socket, attendee);
    void socket.join(loaded.code);
    // A client dials again when it is cut, and the handshake then tells it why.
    const unwatch = context.identities.watch(identity, (next) =>
      isRefusal(next) ? void socket.disconnect(true) : attendee.become(next),
    );
    answerMessages(socket, context, loaded.code, (name, body) => handler.answer(name, body));
    socket.on('disconnect', () => {
      unwatch();
      attendees.delete(socket);
      attendee.leave();
    });
  });
}
