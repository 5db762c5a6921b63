import type { FastifyInstance } from 'fastify';
import * as v from 'valibot';
import { circleIdSchema } from '../../protocol/circle.ts';
import { isDay } from '../../table/days.ts';
import { nameSchema } from '../../table/name.ts';
import { refuse } from '../../table/refusal.ts';
import { Circles } from '../circles/circles.ts';
import { addressOf } from '../limits/client-address.ts';
import type { Caller } from '../players/players.ts';
import type { RequestContext } from '../tables/context.ts';
import { forPlayer } from './answers.ts';

const id = circleIdSchema;
const [player, secret] = [v.string(), v.string()];
/** The week of a day outside these years could not be written. */
const day = v.pipe(v.string(), v.regex(/^[12]/), v.check(isDay));

/** The routes under /api/circles. */
export function declareCircleRoutes(api: FastifyInstance, context: RequestContext): void {
  const { store, trust } = context;
  const circles = new Circles(context);

  /** `fields` are those of the path and of the body together. */
  function route<Fields extends v.ObjectEntries>(
    method: 'GET' | 'POST' | 'PUT' | 'DELETE',
    path: string,
    fields: Fields,
    answer: (caller: Caller, input: v.InferOutput<v.ObjectSchema<Fields, undefined>>) => Promise<object>,
    status?: number,
  ): void {
    const schema = v.object(fields);
    const handler = forPlayer(
      context,
      async (identity, { body, params, raw }) => {
        const input = v.safeParse(schema, { ...(body as object), ...(params as object) });
        const caller = { ...identity, address: addressOf(raw, trust) };
        return input.success ? answer(caller, input.output) : refuse('bad-message');
      },
      status,
    );
    api.route({ method, url: `/circles${path}`, handler });
  }

  route('GET', '', {}, (caller) => circles.list(caller));
  route(
    'POST',
    '',
    { name: nameSchema, memberName: nameSchema },
    (caller, { name, memberName }) => circles.create(caller, name, memberName),
    201,
  );
  // The secret travels in a body, which proxies do not log.
  route('POST', '/peek', { secret }, (caller, input) => circles.peek(caller, input.secret));
  route('POST', '/join', { secret, memberName: nameSchema }, (caller, input) =>
    circles.join(caller, input.secret, input.memberName),
  );
  route('GET', '/:id', { id }, (caller, input) => circles.describe(caller, input.id));
  route('DELETE', '/:id', { id }, ({ device }, input) => store.circles.delete(device, input.id));
  route('GET', '/:id/weeks/:day', { id, day }, (caller, input) => circles.week(caller, input.id, input.day));
  route('PUT', '/:id/name', { id, name: nameSchema }, ({ device }, input) =>
    store.circles.update(device, input.id, { name: input.name }),
  );
  route('POST', '/:id/link', { id }, (caller, input) => circles.changeLink(caller, input.id));
  route('PUT', '/:id/muted', { id, isMuted: v.boolean() }, ({ device }, input) =>
    store.circles.mute(device, input.id, input.isMuted),
  );
  route('GET', '/:id/members/:player/scores', { id, player }, (caller, input) =>
    circles.scores(caller, input.id, input.player),
  );
  route('DELETE', '/:id/members/:player', { id, player }, (caller, input) =>
    circles.removeMember(caller, input.id, input.player),
  );
}
