import type { FastifyInstance } from 'fastify';
import * as v from 'valibot';
import { PASS_HEADER } from '../../protocol/passphrase.ts';
import { refuse } from '../../table/refusal.ts';
import { addressOf } from '../limits/client-address.ts';
import type { RequestContext } from '../tables/context.ts';
import { send } from './answers.ts';

/** What needs no passphrase. Every other route under /api does. */
const OPEN_ROUTES = new Set([
  'POST /api/passphrase',
  'GET /api/info',
  'GET /api/connection',
  // What an invitation leads to.
  'GET /api/tables/:code/record',
  'GET /api/tournaments/:code',
  'POST /api/circles/peek',
  // Reading what is one's own.
  'GET /api/me',
  'GET /api/my-tables',
  'GET /api/my-tournaments',
  'GET /api/tables/:code/invitees',
  'GET /api/tables/:code/circles',
  'GET /api/circles',
  'GET /api/circles/:id',
  'GET /api/circles/:id/weeks/:day',
  'GET /api/circles/:id/members/:player/scores',
  // Deleting it, and being left in peace.
  'DELETE /api/me',
  'DELETE /api/me/devices/:id',
  'DELETE /api/me/passkeys/:id',
  'DELETE /api/me/subscription',
  'DELETE /api/me/invitations/:code',
  'DELETE /api/circles/:id',
  'DELETE /api/circles/:id/members/:player',
  'PUT /api/circles/:id/muted',
]);

const trySchema = v.object({ passphrase: v.string() });

/** Refuses whoever has no pass before their request's body is read, and gives passes out. */
export function declarePassphraseGate(api: FastifyInstance, context: RequestContext): void {
  const { passphrase, trust } = context;

  api.addHook('onRequest', async ({ method, routeOptions, headers }, reply) => {
    const isOpen = OPEN_ROUTES.has(`${method === 'HEAD' ? 'GET' : method} ${routeOptions.url}`);
    if (isOpen || (await passphrase.admits(headers[PASS_HEADER]))) return undefined;
    return send(context, reply, refuse('passphrase-needed'));
  });

  api.post('/passphrase', async ({ body, raw }, reply) => {
    if (!v.is(trySchema, body)) return send(context, reply, refuse('bad-message'));
    return send(context, reply, await passphrase.unlock(body.passphrase, addressOf(raw, trust)));
  });
}
