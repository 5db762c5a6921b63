import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as v from 'valibot';
import { SYNC_BYTES } from '../../protocol/me.ts';
import { MAX_MESSAGE_BYTES } from '../../protocol/message-size.ts';
import { PASS_HEADER } from '../../protocol/passphrase.ts';
import { nameSchema } from '../../table/name.ts';
import { refuse, type Refusal } from '../../table/refusal.ts';
import { Backlog } from '../limits/backlog.ts';
import { addressOf } from '../limits/client-address.ts';
import { Passkeys } from '../players/passkeys.ts';
import { Players, type Caller } from '../players/players.ts';
import { SyncParser } from '../players/sync-parser.ts';
import type { RequestContext } from '../tables/context.ts';
import { forPlayer, inTurn } from './answers.ts';

/** A response may hold a long id three times, and an RSA key three times. */
const PASSKEY_BODY = { bodyLimit: 16_384 };
const SYNC_BACKLOG = 40 * SYNC_BYTES;

const codeSchema = v.object({ code: v.string() });
const namedSchema = v.object({ name: nameSchema });

const idIn = ({ params }: FastifyRequest): string => (params as { id: string }).id;

/** The routes under /api/me. */
export async function declareMe(
  api: FastifyInstance,
  context: RequestContext,
  publicUrl: string | null,
): Promise<void> {
  const { passphrase, quotas, store, trust } = context;
  const [players, passkeys] = [new Players(context), new Passkeys(context)];

  type Answer = Promise<object> | Refusal;
  const route = (
    answer: (caller: Caller, request: FastifyRequest) => Answer,
    status?: number,
  ): ReturnType<typeof forPlayer> =>
    forPlayer(
      context,
      async (identity, request) => answer({ ...identity, address: addressOf(request.raw, trust) }, request),
      status,
    );
  const withCode = (answer: (caller: Caller, code: string) => Answer): ReturnType<typeof route> =>
    route((caller, { body }) => (v.is(codeSchema, body) ? answer(caller, body.code) : refuse('bad-message')));
  const atSite = (
    answer: (caller: Caller, site: URL, body: unknown) => Answer,
    status?: number,
  ): ReturnType<typeof route> =>
    route((caller, request) => {
      const { protocol, host, body } = request;
      const site = publicUrl ?? `${protocol}://${host}`;
      if (!URL.canParse(site)) return refuse('bad-message');
      return inTurn(context, request, async () => answer(caller, new URL(site), body));
    }, status);
  // A deletion leaves a row that refuses the token. Without the passphrase, made-up tokens must not add such rows.
  const deletion = (answer: Parameters<typeof route>[0]): ReturnType<typeof route> =>
    route(async (caller, request) => {
      const mayWrite =
        (await passphrase.admits(request.headers[PASS_HEADER])) || (await store.players.knows(caller.device));
      return mayWrite ? answer(caller, request) : {};
    });

  // Some programs label every request as JSON, even one with no body.
  const parseJson = api.getDefaultJsonParser('error', 'error');
  api.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) =>
    body === '' ? done(null) : void parseJson(request, body, done),
  );

  api.get(
    '/me',
    route((caller) => players.describe(caller)),
  );
  api.delete(
    '/me',
    deletion((caller) => players.delete(caller)),
  );
  api.post(
    '/me/link',
    route((caller) => players.makeLinkCode(caller), 201),
  );
  api.post(
    '/me/recovery',
    route((caller) => players.makeRecoveryCode(caller), 201),
  );
  api.post(
    '/me/peek',
    withCode((caller, code) => players.peek(caller, code)),
  );
  api.post(
    '/me/join',
    withCode((caller, code) => players.join(caller, code)),
  );
  api.delete(
    '/me/devices/:id',
    deletion((caller, request) => players.removeDevice(caller, idIn(request))),
  );

  api.post(
    '/me/passkeys/creation-options',
    atSite((caller, site, body) => {
      const named = v.safeParse(namedSchema, body);
      return named.success
        ? passkeys.creationOptions(caller, site, named.output.name)
        : refuse('bad-message');
    }),
  );
  api.post(
    '/me/passkeys',
    PASSKEY_BODY,
    atSite((caller, site, body) => passkeys.add(caller, site, body), 201),
  );
  api.delete(
    '/me/passkeys/:id',
    route((caller, request) => passkeys.remove(caller, idIn(request))),
  );
  api.post(
    '/me/passkeys/request-options',
    atSite((caller, site) => passkeys.requestOptions(caller, site)),
  );
  api.post(
    '/me/passkeys/check',
    PASSKEY_BODY,
    atSite((caller, site, body) => passkeys.check(caller, site, body), 201),
  );

  await api.register(async (sync) => {
    // A body is counted before it is parsed, which is the costly part. A value may have any key, even `__proto__`.
    sync.removeAllContentTypeParsers();
    sync.addContentTypeParser('application/json', { parseAs: 'buffer' }, (_request, body, done) =>
      done(null, body),
    );
    const [parser, backlog] = [new SyncParser(), new Backlog(SYNC_BACKLOG)];
    sync.addHook('onClose', () => parser.stop());
    sync.post(
      '/me/sync',
      { bodyLimit: SYNC_BYTES + MAX_MESSAGE_BYTES },
      route(async (caller, request) => {
        const body = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
        if (!(await quotas.syncBytes.take(caller.address, body.length))) return refuse('too-many-requests');
        return backlog.hold(caller.address, body.length, async () => {
          const parsed = await inTurn(context, request, () => parser.parse(body));
          return parsed === null ? refuse('bad-message') : players.sync(caller, parsed);
        });
      }),
    );
  });
}
