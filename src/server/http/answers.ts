// What every route under /api shares: whose a request is, and how it is answered.
import type { FastifyReply, FastifyRequest } from 'fastify';
import * as v from 'valibot';
import { tokenSchema } from '../../protocol/messages.ts';
import { isRefusal, refuse, type Refusal } from '../../table/refusal.ts';
import { addressOf } from '../limits/client-address.ts';
import type { Identity } from '../store/players/identity.ts';
import type { RequestContext } from '../tables/context.ts';

const STATUSES: Readonly<Record<string, number>> = {
  'device-removed': 401,
  'not-keeper': 403,
  'passphrase-needed': 403,
  'wrong-passphrase': 403,
  'wrong-code': 404,
  'circle-full': 409,
  'too-many-circles': 409,
  'player-full': 409,
  'too-many-devices': 409,
  'too-many-passkeys': 409,
  'storage-failed': 503,
};

function statusOf({ refused }: Refusal): number {
  return (
    STATUSES[refused] ?? (refused.startsWith('too-many') ? 429 : refused.startsWith('no-such') ? 404 : 400)
  );
}

/** `status` is that of a success. A refusal has its own, unless one of 400 or more is given. */
export function send(
  { metrics }: RequestContext,
  reply: FastifyReply,
  body: object | Refusal,
  status = 200,
): FastifyReply {
  if (!isRefusal(body)) return reply.code(status).send(body);
  metrics.refusals.inc({ code: body.refused });
  return reply.code(status >= 400 ? status : statusOf(body)).send(body);
}

/** For a body that is JSON already. */
export const sendJson = (reply: FastifyReply, json: string | Buffer): FastifyReply =>
  reply.type('application/json; charset=utf-8').send(json);

/** Costly work waits for the turn of the address that asks for it. */
export const inTurn = <T>(
  { pacer, trust }: RequestContext,
  request: FastifyRequest,
  work: () => Promise<T>,
): Promise<T> => pacer.run(addressOf(request.raw, trust), work);

/**
 * The handler of a route that takes `Authorization: Bearer TOKEN`. A removed device never reaches `answer`, which may
 * give a buffer of JSON. What a player reads grows with their history, so each GET waits for its turn.
 */
export function forPlayer(
  context: RequestContext,
  answer: (identity: Identity, request: FastifyRequest) => Promise<object | Refusal>,
  status = 200,
): (request: FastifyRequest, reply: FastifyReply) => Promise<FastifyReply> {
  return async (request, reply) => {
    const token = /^Bearer (.*)$/i.exec(request.headers.authorization ?? '')?.[1];
    const identity = v.is(tokenSchema, token)
      ? await context.identities.identify(token)
      : refuse('bad-message');
    if (isRefusal(identity)) return send(context, reply, identity);
    const work = (): Promise<object | Refusal> => answer(identity, request);
    const body = await (request.method === 'GET' ? inTurn(context, request, work) : work());
    return Buffer.isBuffer(body) ? sendJson(reply.code(status), body) : send(context, reply, body, status);
  };
}
