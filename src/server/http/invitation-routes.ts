import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as v from 'valibot';
import { parseCode } from '../../protocol/code.ts';
import { refuse } from '../../table/refusal.ts';
import type { RequestContext } from '../tables/context.ts';
import { invite, listInvitees } from '../tables/invitations.ts';
import { forPlayer } from './answers.ts';

const invitationSchema = v.object({ player: v.string() });

const codeIn = ({ params }: FastifyRequest): string | null => parseCode((params as { code: string }).code);

export function declareInvitationRoutes(api: FastifyInstance, context: RequestContext): void {
  api.get(
    '/tables/:code/invitees',
    forPlayer(context, (identity, request) => listInvitees(context, identity, codeIn(request))),
  );

  api.post(
    '/tables/:code/invitations',
    forPlayer(
      context,
      async (identity, request) =>
        v.is(invitationSchema, request.body)
          ? invite(context, identity, codeIn(request), request.body.player)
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
