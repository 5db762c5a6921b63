import type { FastifyInstance } from 'fastify';
import * as v from 'valibot';
import { parseTournamentCode } from '../../protocol/code.ts';
import { isRefusal, refuse } from '../../table/refusal.ts';
import { programmeSchema } from '../../tournament/programme.ts';
import { isShallow } from '../../validation/nesting.ts';
import { addressOf } from '../limits/client-address.ts';
import { MAX_NESTING } from '../limits/limits.ts';
import { readTournamentRow } from '../store/tournaments/summary.ts';
import type { TournamentContext } from '../tournaments/context.ts';
import { createTournament } from '../tournaments/create.ts';
import { forPlayer, send, sendJson } from './answers.ts';
import { linkBase } from './urls.ts';

/** The view of a long evening is large, so each of this many seats in it counts as one more request. */
const SEATS_PER_REQUEST = 200;

export function declareTournamentRoutes(
  api: FastifyInstance,
  context: TournamentContext,
  publicUrl: string | null,
): void {
  const { store, quotas, pacer, trust, tournaments } = context;

  api.post(
    '/tournaments',
    forPlayer(
      context,
      async ({ device }, request) => {
        const body = isShallow(request.body, MAX_NESTING) && v.safeParse(programmeSchema, request.body);
        if (!body || !body.success) return refuse('bad-message');
        if (!(await quotas.tournaments.take(addressOf(request.raw, trust))))
          return refuse('too-many-tournaments');
        const created = await createTournament(context, device, body.output);
        return isRefusal(created)
          ? created
          : { ...created, link: `${linkBase(request, publicUrl)}n/${created.code}` };
      },
      201,
    ),
  );

  api.get<{ Params: { code: string } }>('/tournaments/:code', async (request, reply) => {
    const address = addressOf(request.raw, trust);
    if (await quotas.wrongCodes.isSpent(address)) return send(context, reply, refuse('too-many-wrong-codes'));
    const code = parseTournamentCode(request.params.code);
    const tournament = code === null ? undefined : (await tournaments.load(code))?.tournament;
    await tournament?.refresh();
    if (!tournament || tournament.isGone) {
      await quotas.wrongCodes.take(address);
      return send(context, reply, refuse('no-such-tournament'));
    }
    const seats = tournament.state.rounds
      .flatMap(({ tables }) => tables)
      .reduce((sum, table) => sum + table.seats.length, 0);
    if (!(await quotas.requests.take(address, Math.floor(seats / SEATS_PER_REQUEST))))
      return send(context, reply, refuse('too-many-requests'));
    return sendJson(reply, await pacer.run(address, async () => JSON.stringify(tournament.view)));
  });

  api.get(
    '/my-tournaments',
    forPlayer(context, async ({ ids }) => (await store.tournaments.of(ids)).map(readTournamentRow)),
  );
}
