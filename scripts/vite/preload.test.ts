import { createServer } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { preloadInHtml } from './preload.ts';

it('leaves the HTML alone in Vite’s own server, which has no built files to ask for', async () => {
  const server = await createServer({
    configFile: false,
    plugins: [preloadInHtml()],
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  onTestFinished(() => server.close());
  expect(await server.transformIndexHtml('/', '<title>Tablée</title>')).not.toContain('modulepreload');
});
