import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';
import { fileURLToPath } from 'node:url';

export const BUILT_PAGE = fileURLToPath(new URL('../../../dist/web', import.meta.url));

/** Serves a folder as any static host would, under a sub-path, on loopback. */
export async function staticHost(root = BUILT_PAGE) {
  const app = Fastify({ forceCloseConnections: true });
  await app.register(fastifyStatic, { root, prefix: '/games/tablee/' });
  const origin = await app.listen({ host: '127.0.0.1', port: 0 });
  return { url: `${origin}/games/tablee/`, stop: () => app.close() };
}
