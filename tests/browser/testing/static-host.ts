import send from '@fastify/send';
import Fastify, { type FastifyInstance } from 'fastify';
import { fileURLToPath } from 'node:url';

export const BUILT_PAGE = fileURLToPath(new URL('../../../dist/web', import.meta.url));

export function serveFolder(app: FastifyInstance, root: string, prefix = '/') {
  app.get(`${prefix}*`, async (request, reply) => {
    const { statusCode, headers, stream } = await send(request.raw, encodeURI(`/${request.params['*']}`), {
      root,
    });
    return reply.code(statusCode).headers(headers).send(stream);
  });
}

/** Serves a folder as any static host would, under a sub-path, on loopback. */
export async function staticHost(root = BUILT_PAGE) {
  const app = Fastify({ forceCloseConnections: true });
  serveFolder(app, root, '/games/tablee/');
  const origin = await app.listen({ host: '127.0.0.1', port: 0 });
  return { url: `${origin}/games/tablee/`, stop: () => app.close() };
}
