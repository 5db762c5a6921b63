import type { TournamentSummary } from '../../../protocol/tournament.ts';
import type { TournamentRow } from './schema.ts';

export const readTournamentRow = ({
  code,
  phase,
  updated_at,
  summary,
}: TournamentRow): TournamentSummary => ({
  ...(JSON.parse(summary) as TournamentSummary),
  code,
  phase,
  updatedAt: updated_at,
});
