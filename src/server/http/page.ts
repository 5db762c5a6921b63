import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { negotiate } from '@fastify/accept-negotiator';
import helmet from '@fastify/helmet';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { followHtml, type BuiltHtml } from './built-html.ts';
import { serveFiles } from './files.ts';
import { isPreviewer, previewTags } from './preview.ts';

const HTML = 'text/html; charset=utf-8';
const ROOT = fileURLToPath(new URL('../../../web/', import.meta.url));
/** A table's and a tournament's. Each leads to the same address in the page's hash. */
const SHORT_LINKS = [
  ...['', '/tv', '/replay', '/review'].map((screen) => ['t', screen]),
  ...['', '/tv'].map((screen) => ['n', screen]),
];

/** `html` is the page itself, whose inline scripts and styles are allowed by their digests. */
function policyFor({ host }: FastifyRequest, html?: BuiltHtml): string {
  // Safari before 15.4 does not count WebSockets as 'self'.
  const sockets = /^[\w.-]+(:\d+)?$/.test(host) ? ` ws://${host} wss://${host}` : '';
  return [
    "default-src 'none'",
    ["script-src 'self' 'wasm-unsafe-eval'", ...(html?.scripts ?? [])].join(' '),
    ["style-src 'self'", ...(html?.styles ?? [])].join(' '),
    "img-src 'self' blob: data:",
    "font-src 'self'",
    "manifest-src 'self'",
    "worker-src 'self'",
    `connect-src 'self'${sockets}`,
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

function sendHtml(
  request: FastifyRequest,
  reply: FastifyReply,
  html: BuiltHtml,
  preview: string,
): FastifyReply {
  const tag = html.entityTag(preview);
  reply.headers({
    'content-security-policy': policyFor(request, html),
    'cache-control': 'no-cache',
    etag: `W/${tag}`,
    // With `accept-language` here, the service worker would not find its stored page for a request that shows that header.
    // No cache needs it: each must ask again, and the tag differs by language.
    vary: 'accept-encoding',
  });
  if (request.headers['if-none-match']?.includes(tag)) return reply.code(304).send();
  reply.type(HTML);
  return negotiate(request.headers['accept-encoding'] ?? '', ['gzip']) === null
    ? reply.send(html.plain(preview))
    : reply.header('content-encoding', 'gzip').send(html.gzipped(preview));
}

/** Sets the security headers of every answer, and serves the built page. */
export async function servePage(app: FastifyInstance, publicUrl: string | null): Promise<void> {
  // Over plain HTTP, browsers ignore the last two and say so on the console. HSTS is for the proxy that holds the certificate.
  await app.register(helmet, {
    contentSecurityPolicy: false,
    strictTransportSecurity: false,
    xFrameOptions: { action: 'deny' },
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('content-security-policy', policyFor(request));
    done();
  });

  serveFiles(app, ROOT);

  const builtHtml = followHtml(join(ROOT, 'index.html'));
  for (const path of ['/', '/index.html']) {
    app.get(path, async (request, reply) => {
      const html = await builtHtml();
      if (html === null) return reply.code(404).send('The page is not built. Run: npm run build\n');
      return sendHtml(request, reply, html, await previewTags(request, publicUrl, 'site'));
    });
  }

  // Relative, so that it holds under a proxy's sub-path. The page words a wrong code.
  for (const [folder, screen] of SHORT_LINKS) {
    for (const path of [`/${folder}/:code${screen}`, `/${folder}/:code${screen}/`]) {
      const up = '../'.repeat(path.split('/').length - 2);
      app.get<{ Params: { code: string } }>(path, async (request, reply) => {
        if (screen !== '' || !isPreviewer(request)) {
          return reply.redirect(
            `${up}#/${folder}/${encodeURIComponent(request.params.code.toUpperCase())}${screen}`,
          );
        }
        const tags = await previewTags(request, publicUrl, 'invitation');
        const card = '<meta name="twitter:card" content="summary_large_image" />';
        return reply
          .type(HTML)
          .header('cache-control', 'no-store')
          .send(`<!doctype html><title>Tablée</title>${tags}${card}`);
      });
    }
  }
}
