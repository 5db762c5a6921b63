import type { RequestContext } from '../tables/context.ts';
import type { TournamentRegistry } from './registry.ts';

export interface TournamentContext extends RequestContext {
  readonly tournaments: TournamentRegistry;
}
