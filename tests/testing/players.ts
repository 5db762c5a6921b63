import { createTable } from '../../src/client/http.ts';
import { newToken } from '../../src/client/player.ts';
import { connect } from '../../src/client/socket.ts';
import type { Connection } from '../../src/table/connection.ts';
import { isRefusal } from '../../src/table/refusal.ts';

const open = new Set<Connection>();

export function closeAll() {
  for (const connection of open) connection.close();
  open.clear();
}

export function granted<T>(answer: T) {
  if (isRefusal(answer)) throw new Error(`Refused: ${answer.refused}`);
  return answer as Exclude<T, { refused: string }>;
}

export async function newTable(server: string, game: string, settings = {}, options = {}) {
  return granted(await createTable(server, { game, settings, options })).code;
}

/** Settles with the first view for which the condition holds. */
export function until(connection: Connection, condition: (view) => unknown, patience = 60_000) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      stop();
      reject(new Error(`Never true: ${condition}\n${JSON.stringify([connection.status, connection.view])}`));
    }, patience);
    const check = () => {
      if (!connection.view || !condition(connection.view)) return;
      clearTimeout(timer);
      stop();
      resolve(connection.view);
    };
    const stop = connection.subscribe(check);
    check();
  });
}

/** A connection that has been let in, or turned away. */
export async function visit(server: string, code: string, token = newToken()) {
  const connection = Object.assign(connect({ server, code, token }), { token });
  open.add(connection);
  await new Promise((resolve) => {
    const stop = connection.subscribe(({ type }) => type === 'status' && (stop(), resolve(null)));
  });
  return connection;
}

export async function sit(server: string, code: string, name: string, token = newToken()) {
  const connection = await visit(server, code, token);
  granted(await connection.send({ type: 'sit', name, entropy: newToken() }));
  return connection;
}
