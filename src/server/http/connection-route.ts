import type { FastifyInstance } from 'fastify';
import type { SeenConnection } from '../../protocol/connection.ts';
import type { RequestContext } from '../tables/context.ts';
import { linkBase } from './urls.ts';

/** Tells a caller how the server sees them, for `tablee doctor`. */
export function declareConnectionRoute(
  api: FastifyInstance,
  { trust }: RequestContext,
  publicUrl: string | null,
): void {
  api.get('/connection', (request): SeenConnection => {
    const peer = request.socket.remoteAddress ?? '';
    const isForwarded = request.headers['x-forwarded-for'] !== undefined;
    return {
      address: request.ip,
      forwarded: !isForwarded ? 'absent' : trust(peer, 0) ? 'believed' : 'ignored',
      base: linkBase(request, publicUrl),
    };
  });
}
