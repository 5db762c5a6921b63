import { negotiate } from '@fastify/accept-negotiator';
import send from '@fastify/send';
import type { FastifyInstance, FastifyRequest } from 'fastify';

const SUFFIXES = { br: '.br', gzip: '.gz' } as const;
/** The names that the build gives. No other reaches the disk, so none can lead out of the folder. */
const BUILT_NAME = /^(assets\/)?[\w-][\w.-]*$/;

/** The file, compressed beforehand if the client takes that and the build has done it. Null if there is none. */
async function find(request: FastifyRequest, root: string, name: string) {
  const accepted = negotiate(request.headers['accept-encoding'] ?? '', ['br', 'gzip'] as const);
  for (const encoding of accepted === null ? [null] : [accepted, null]) {
    const path = `/${name}${encoding === null ? '' : SUFFIXES[encoding]}`;
    const file = await send(request.raw, path, { root, index: false, cacheControl: false });
    if (file.type === 'directory') return null;
    if (file.statusCode !== 404) return { ...file, encoding };
  }
  return null;
}

/** Serves the files of the built page, with ranges and conditional requests. */
export function serveFiles(app: FastifyInstance, root: string): void {
  app.route<{ Params: { '*': string } }>({
    method: ['HEAD', 'GET'],
    url: '/*',
    async handler(request, reply) {
      const name = request.params['*'];
      const file = BUILT_NAME.test(name) ? await find(request, root, name) : null;
      if (file === null) return reply.callNotFound();
      reply.code(file.statusCode).headers(file.headers);
      if (file.type === 'error') return reply.send(file.stream);
      reply.header(
        'cache-control',
        name.startsWith('assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
      reply.header('vary', 'accept-encoding');
      // Only text is compressed.
      if (file.encoding !== null) {
        reply.header('content-encoding', file.encoding).type(`${send.mime.getType(name)}; charset=utf-8`);
      }
      return reply.send(file.stream);
    },
  });
}
