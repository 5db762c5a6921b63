import type { FastifyInstance, FastifyRequest } from 'fastify';
import { addressOf } from '../limits/client-address.ts';
import { publicPushKey, subscribe } from '../push/subscribe.ts';
import type { RequestContext } from '../tables/context.ts';
import { forPlayer } from './answers.ts';
import { isLoopback } from './urls.ts';

/** For a site with no public name. Apple refuses a subject on `localhost`. */
const NO_SUBJECT = 'mailto:tablee@example.org';

interface PushSettings {
  readonly publicUrl: string | null;
  readonly pushOrigins: readonly string[];
}

/** Push services want to know who is writing. The page's own address says so, and needs no setting. */
function subjectOf({ headers, host }: FastifyRequest, publicUrl: string | null): string {
  const site = publicUrl ?? headers.origin ?? `https://${host}`;
  const name = URL.canParse(site) ? new URL(site).hostname : '';
  return /^[\w.-]{1,253}$/.test(name) && !isLoopback(name) ? `https://${name}` : NO_SUBJECT;
}

export function declarePushRoutes(
  api: FastifyInstance,
  context: RequestContext,
  settings: PushSettings,
): void {
  api.get('/push-key', async () => ({ key: await publicPushKey(context) }));

  api.put(
    '/me/subscription',
    forPlayer(context, ({ device }, request) => {
      const address = addressOf(request.raw, context.trust);
      const subject = subjectOf(request, settings.publicUrl);
      return subscribe(context, settings.pushOrigins, { device, address, subject }, request.body);
    }),
  );

  api.delete(
    '/me/subscription',
    forPlayer(context, ({ device }) => context.store.subscriptions.delete(device).then(() => ({}))),
  );
}
