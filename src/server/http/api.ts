import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify';
import * as v from 'valibot';
import { parseCode } from '../../protocol/code.ts';
import { PASS_HEADER } from '../../protocol/passphrase.ts';
import type { Invitation, ServerInfo } from '../../protocol/routes.ts';
import { PROTOCOL } from '../../protocol/version.ts';
import { gameNamed } from '../../games/list.ts';
import type { Settings } from '../../table/action.ts';
import type { Game } from '../../table/game.ts';
import { ratingSchema } from '../../table/rating.ts';
import { isRefusal, refuse, type Refusal } from '../../table/refusal.ts';
import { isShallow } from '../../validation/nesting.ts';
import { addressOf } from '../limits/client-address.ts';
import { MAX_NESTING } from '../limits/limits.ts';
import { createTable, playNow, type Created } from '../tables/create.ts';
import { readMyTables } from '../tables/my-lists.ts';
import { RecordReader } from '../tables/record.ts';
import { readListing } from '../tables/summary.ts';
import type { TournamentContext } from '../tournaments/context.ts';
import { forPlayer, inTurn, send, sendJson } from './answers.ts';
import { declareCircleRoutes } from './circle-routes.ts';
import { declareConnectionRoute } from './connection-route.ts';
import { declareMe } from './me.ts';
import { declareInvitationRoutes } from './invitation-routes.ts';
import { declarePassphraseGate } from './passphrase-gate.ts';
import { declarePushRoutes } from './push-routes.ts';
import { declareTournamentRoutes } from './tournament-routes.ts';
import { isLoopback, linkBase } from './urls.ts';

interface SiteUrls {
  /** The base of links, where it is not the request's own host. */
  readonly publicUrl: string | null;
  /** Where notifications may be sent, beyond the browsers' own push services. */
  readonly pushOrigins: readonly string[];
  /** The base URL for phones on the same network. */
  lan(): string | null;
}

const newTableSchema = v.object({
  game: v.string(),
  options: v.optional(v.unknown()),
  settings: v.optional(v.record(v.string(), v.unknown()), {}),
  startAt: v.optional(v.unknown()),
  rating: v.optional(ratingSchema),
});
type NewTableBody = v.InferOutput<typeof newTableSchema>;

/** The routes under /api. */
export async function declareApi(
  api: FastifyInstance,
  context: TournamentContext,
  urls: SiteUrls,
): Promise<void> {
  const { store, clock, quotas, trust, report } = context;
  const records = new RecordReader(context);

  async function invite(
    request: FastifyRequest,
    create: (game: Game, body: NewTableBody) => Promise<Created>,
  ): Promise<Invitation | Refusal> {
    const body = isShallow(request.body, MAX_NESTING) && v.safeParse(newTableSchema, request.body);
    if (!body || !body.success) return refuse('bad-message');
    const game = gameNamed(body.output.game);
    if (!game) return refuse('unknown-game');
    if (!(await quotas.tables.take(addressOf(request.raw, trust)))) return refuse('too-many-tables');
    const created = await create(game, body.output);
    if (isRefusal(created)) return created;
    request.log.info({ game: game.id, code: created.code }, 'table offered');
    return { code: created.code, link: `${linkBase(request, urls.publicUrl)}t/${created.code}` };
  }

  api.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    const address = addressOf(request.raw, trust);
    const isAllowed = (await quotas.requests.take(address)) && !context.pacer.isSwamped(address);
    return isAllowed ? undefined : send(context, reply, refuse('too-many-requests'));
  });
  api.setErrorHandler((error: FastifyError, _request, reply) => {
    const status = error.statusCode ?? 500;
    if (status < 500) return send(context, reply, refuse('bad-message'), status);
    report(error);
    return send(context, reply, refuse('storage-failed'));
  });

  declarePassphraseGate(api, context);
  declareCircleRoutes(api, context);
  declareConnectionRoute(api, context, urls.publicUrl);
  declareInvitationRoutes(api, context);
  declarePushRoutes(api, context, urls);
  declareTournamentRoutes(api, context, urls.publicUrl);

  api.get('/info', async ({ hostname, socket, headers }): Promise<ServerInfo> => {
    const isHere =
      isLoopback(hostname) && isLoopback(socket.remoteAddress ?? '') && !headers['x-forwarded-for'];
    const isLocked = !(await context.passphrase.admits(headers[PASS_HEADER]));
    return { protocol: PROTOCOL, lan: isHere ? urls.lan() : null, ...(isLocked && { isLocked }) };
  });

  api.post('/tables', async (request, reply) => {
    const invitation = await invite(request, (game, { options, settings, startAt }) =>
      createTable(context, game, { options, settings: { startAt, ...settings } as Partial<Settings> }),
    );
    return send(context, reply, invitation, 201);
  });

  api.post('/play-now', async (request, reply) =>
    send(context, reply, await invite(request, (game, { rating }) => playNow(context, game, rating))),
  );

  api.get('/tables', (request) =>
    inTurn(context, request, async () =>
      (await store.listed(clock.now())).map((listing) => readListing(listing)),
    ),
  );

  api.get(
    '/my-tables',
    forPlayer(context, ({ ids }) => readMyTables(store, ids)),
  );

  api.get<{ Params: { code: string } }>('/tables/:code/record', async (request, reply) => {
    const address = addressOf(request.raw, trust);
    if (await quotas.wrongCodes.isSpent(address)) return send(context, reply, refuse('too-many-wrong-codes'));
    const code = parseCode(request.params.code);
    const record = code === null ? refuse('no-such-table') : await records.read(code, address);
    if (!isRefusal(record)) return sendJson(reply, record);
    if (record.refused === 'no-such-table') await quotas.wrongCodes.take(address);
    return send(context, reply, record);
  });

  await api.register((me) => declareMe(me, context, urls.publicUrl));
}
