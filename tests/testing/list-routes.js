// Loaded into a server, it logs each route that the server declares.
import { subscribe } from 'node:diagnostics_channel';

subscribe('fastify.initialization', ({ fastify }) => {
  fastify.addHook('onRoute', ({ method, url }) => {
    for (const name of [method].flat()) if (name !== 'HEAD') console.error(`route: ${name} ${url}`);
  });
});
