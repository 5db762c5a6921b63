import { TOURNAMENT_CODE_LENGTH } from '../../protocol/code.ts';
import type { PlayerId } from '../../table/action.ts';
import { isRefusal } from '../../table/refusal.ts';
import { advance } from '../../tournament/advance.ts';
import type { TournamentEvent } from '../../tournament/event.ts';
import { allInFull, type Programme } from '../../tournament/programme.ts';
import { randomCode } from '../store/random-code.ts';
import type { Created } from '../tables/create.ts';
import type { Services } from '../tables/services.ts';
import { tournamentWriteOf } from './writes.ts';

/** Rejects if storage fails. */
export async function createTournament(
  { store, clock }: Services,
  organiser: PlayerId,
  programme: Programme,
): Promise<Created> {
  const rounds = allInFull(programme.rounds);
  if (isRefusal(rounds)) return rounds;
  const event: TournamentEvent = { n: 1, at: clock.now(), by: organiser, type: 'open', ...programme, rounds };
  for (;;) {
    const code = randomCode(TOURNAMENT_CODE_LENGTH);
    if (await store.tournaments.append(tournamentWriteOf(code, null, event, advance(null, event))))
      return { code };
  }
}
