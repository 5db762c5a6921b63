import type { FastifyInstance } from 'fastify';
import type { Millis } from '../../table/game.ts';
import type { RequestContext } from '../tables/context.ts';

/** Anyone may ask, and finding out takes a write, so an answer serves for this long. */
const FRESH_FOR: Millis = 1000;

/** The routes that a load balancer or a supervisor asks. */
export function declareHealth(app: FastifyInstance, context: RequestContext): void {
  const { store, clock, report, isDraining } = context;
  let answer = Promise.resolve(false);
  let staleAt = -Infinity;

  function canStore(): Promise<boolean> {
    if (clock.monotonic() < staleAt) return answer;
    staleAt = Infinity;
    answer = store
      .probe()
      .then(
        () => true,
        (error: unknown) => (report(error), false),
      )
      .finally(() => (staleAt = clock.monotonic() + FRESH_FOR));
    return answer;
  }

  app.get('/livez', () => 'ok\n');
  for (const path of ['/healthz', '/readyz']) {
    app.get(path, async (_request, reply) =>
      !isDraining() && (await canStore()) ? 'ok\n' : reply.code(503).send('not ready\n'),
    );
  }
}
