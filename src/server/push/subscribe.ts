// Checks what a browser hands in, and stores it.
import { ECDH } from 'node:crypto';
import * as v from 'valibot';
import { generateVAPIDKeys } from 'web-push';
import { bestLanguage } from '../../i18n/languages.ts';
import type { PlayerId } from '../../table/action.ts';
import { refuse, type Refusal } from '../../table/refusal.ts';
import type { RequestContext } from '../tables/context.ts';
import type { Services } from '../tables/services.ts';
import { isPushEndpoint } from './endpoint.ts';

function isOnCurve(key: string): boolean {
  try {
    return ECDH.convertKey(key, 'prime256v1', 'base64url').length === 65;
  } catch {
    return false;
  }
}

/** In base64url, a point of 65 bytes and a secret of 16. Some browsers pad them. */
const subscriptionSchema = v.object({
  endpoint: v.string(),
  keys: v.object({
    p256dh: v.pipe(v.string(), v.regex(/^B[\w-]{86}=?$/), v.check(isOnCurve)),
    auth: v.pipe(v.string(), v.regex(/^[\w-]{22}(==)?$/)),
  }),
  language: v.optional(v.string(), 'en'),
});

/** The one secret that all of a site's nodes share, so passes are made with it too. */
export async function privatePushKey(services: Services): Promise<string> {
  return services.store.subscriptions.privateKey(await publicPushKey(services));
}

/** The key that browsers subscribe with. The pair is made when it is first asked for. */
export async function publicPushKey({ store, clock }: Services): Promise<string> {
  const stored = await store.subscriptions.publicKey();
  if (stored !== null) return stored;
  const { publicKey, privateKey } = generateVAPIDKeys();
  return store.subscriptions.offerKeys({
    public_key: publicKey,
    private_key: privateKey,
    created_at: clock.now(),
  });
}

interface Subscriber {
  readonly device: PlayerId;
  readonly address: string;
  /** The site as the subscriber knows it. */
  readonly subject: string;
}

/** A page hands its subscription in at each start. One that has not changed costs no write. */
export async function subscribe(
  context: RequestContext,
  pushOrigins: readonly string[],
  { device, address, subject }: Subscriber,
  body: unknown,
): Promise<object | Refusal> {
  const { store, clock, quotas } = context;
  const parsed = v.safeParse(subscriptionSchema, body);
  if (!parsed.success) return refuse('bad-message');
  const { endpoint, keys, language } = parsed.output;
  if (!isPushEndpoint(endpoint, pushOrigins)) return refuse('unknown-push-service');
  const public_key = await publicPushKey(context);
  const row = { device, endpoint, ...keys, language: bestLanguage([language]), subject, public_key };
  const fields = Object.keys(row) as (keyof typeof row)[];
  const stored = await store.subscriptions.of([device]);
  if (stored.some((known) => fields.every((field) => known[field] === row[field]))) return {};
  if (!(await quotas.subscriptions.take(address))) return refuse('too-many-requests');
  return store.subscriptions.save({ ...row, saved_at: clock.now() });
}
