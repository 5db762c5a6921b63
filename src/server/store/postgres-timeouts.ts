// PostgreSQL's time limits. They are no start-up parameters, which PgBouncer refuses, and no settings of a session,
// which it would hand on to other clients.
import { connect } from 'node:net';
import { CompiledQuery, PostgresDriver, type DatabaseConnection } from 'kysely';
import type pg from 'pg';
import type { Millis } from '../../table/game.ts';

const QUERY_TIMEOUT: Millis = 8000;
/** A pooler passes a request to cancel on only while the connection that it concerns is open. */
const TIME_TO_CANCEL: Millis = 500;
const CANCEL_REQUEST = 80_877_102;

/** A node that freezes in a transaction must not keep its locks. */
const LIMITS = { statement_timeout: QUERY_TIMEOUT, idle_in_transaction_session_timeout: 3000 };

/** Sets the limits of each transaction in the same message as its `begin`. */
export class LimitedDriver extends PostgresDriver {
  readonly #begin: string;

  /** A limit that the URL's `parameters` name is left as they set it. */
  constructor(pool: pg.Pool, parameters: URLSearchParams) {
    super({ pool });
    const limits = Object.entries(LIMITS).filter(([name]) => !parameters.has(name));
    this.#begin = ['begin', ...limits.map(([name, time]) => `set local ${name} = ${time}`)].join('; ');
  }

  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw(this.#begin));
  }
}

/** Asks for the client's query to be stopped, which closing its connection does not do. */
function cancelQuery(client: pg.PoolClient): void {
  const { host, port, processID, secretKey } = client as pg.PoolClient &
    Pick<pg.Client, 'host' | 'port'> & { processID: number; secretKey: number };
  const request = Buffer.alloc(16);
  [request.length, CANCEL_REQUEST, processID, secretKey].forEach((word, i) =>
    request.writeInt32BE(word, 4 * i),
  );
  const socket = host.startsWith('/') ? connect(`${host}/.s.PGSQL.${port}`) : connect(port, host);
  socket.on('error', () => undefined).setTimeout(QUERY_TIMEOUT, () => socket.destroy());
  socket.unref().resume().write(request);
}

/**
 * Cancels a query that takes too long, even outside a transaction, and then cuts its connection: the system takes
 * minutes to give up on a machine that has vanished. `query_timeout` would do neither.
 */
export function endSlowQueries(pool: pg.Pool): pg.Pool {
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  const cut = (client: unknown): unknown => (client as pg.Client).connection.stream.destroy();
  function cancel(client: pg.PoolClient): void {
    cancelQuery(client);
    timers.set(client, setTimeout(cut, TIME_TO_CANCEL, client));
  }
  return pool
    .on('acquire', (client) => timers.set(client, setTimeout(cancel, QUERY_TIMEOUT - TIME_TO_CANCEL, client)))
    .on('release', (_error, client) => clearTimeout(timers.get(client)));
}
