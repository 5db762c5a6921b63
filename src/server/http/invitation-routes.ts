import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as v from 'valibot';
import { circleIdSchema } from '../../protocol/circle.ts';
import { parseCode } from '../../protocol/code.ts';
import { refuse } from '../../table/refusal.ts';
import type { RequestContext } from '../tables/context.ts';
import { invite, listInvitableCircles, listInvitees } from '../tables/invitations.ts';
import { forPlayer } from './answers.ts';

const invitationSchema = v.union([
  v.object({ player: v.string(), circle: v.optional(v.undefined()) }),
  v.object({ circle: circleIdSchema, player: v.optional(v.string()) }),
]);

const codeIn = ({ params }: FastifyRequest): string | null => parseCode((params as { code: string }).code);

export function declareInvitationRoutes(api: FastifyInstance, context: RequestContext): void {
  api.get(
    '/tables/:code/invitees',
    forPlayer(context, (identity, request) => listInvitees(context, identity, codeIn(request))),
  );

  api.get(
    '/tables/:code/circles',
    forPlayer(context, (identity, request) => listInvitableCircles(context, identity, codeIn(request))),
  );

  api.post(
    '/tables/:code/invitations',
    forPlayer(
      context,
      async (identity, request) =>
        v.is(invitationSchema, request.body)
          ? invite(context, identity, codeIn(request), request.body)
          : refuse('bad-message'),
      201,
    ),
  );

  api.delete(
    '/me/invitations/:code',
    forPlayer(context, async ({ ids }, request) => {
      const code = codeIn(request);
      if (code !== null) await context.store.invitations.markAnswered(code, ids);
      return {};
    }),
  );
}
