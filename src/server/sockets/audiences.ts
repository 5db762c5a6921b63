// Who may follow a tournament, and the audience of each.
import type { Socket } from 'socket.io';
import { parseTournamentCode } from '../../protocol/code.ts';
import { refuse, type Refusal } from '../../table/refusal.ts';
import { peopleIn } from '../../tournament/state.ts';
import { MAX_PLAYERS } from '../../tournament/limits.ts';
import { MAX_SOCKETS_PER_PLAYER } from '../limits/limits.ts';
import type { Identity } from '../store/players/identity.ts';
import type { TournamentContext } from '../tournaments/context.ts';
import type { LoadedTournament } from '../tournaments/registry.ts';
import { Audience } from './audience.ts';

export interface TournamentAdmission {
  readonly following: LoadedTournament;
  readonly identity: Identity;
}

export class Audiences {
  readonly #audiences = new Map<LoadedTournament, Audience>();

  constructor(private readonly context: TournamentContext) {}

  /** Rejects if storage fails. */
  async admit(typed: string, identity: Identity, address: string): Promise<TournamentAdmission | Refusal> {
    const { tournaments, quotas, limits } = this.context;
    const code = parseTournamentCode(typed);
    const following = code === null ? null : await tournaments.load(code);
    // Another server may have taken this player in a moment ago.
    await following?.tournament.refresh();
    if (following === null || following.tournament.isGone)
      return refuse((await quotas.wrongCodes.take(address)) ? 'no-such-tournament' : 'too-many-wrong-codes');
    const present = this.#audiences.get(following)?.identities ?? [];
    if (present.filter(({ player }) => player === identity.player).length >= MAX_SOCKETS_PER_PLAYER)
      return refuse('too-many-requests');
    const people = peopleIn(following.tournament.state);
    const isSpectator = ({ ids }: Identity): boolean => !ids.some((id) => people.has(id));
    // One pupil's guessing must not keep the rest of a classroom from their places.
    if (isSpectator(identity)) {
      if (await quotas.wrongCodes.isSpent(address)) return refuse('too-many-wrong-codes');
      // A spectator may be about to join, so each free place makes room for one more.
      if (present.filter(isSpectator).length > limits.spectators + MAX_PLAYERS - people.size)
        return refuse('too-many-spectators');
    }
    return { following, identity };
  }

  add(socket: Socket, { following, identity }: TournamentAdmission): void {
    const audience = this.#audiences.get(following) ?? new Audience(following, this.context);
    this.#audiences.set(following, audience);
    audience.add(socket, identity);
    socket.on('disconnect', () => {
      if (!following.tournament.attendance.isEmptyHere) return;
      audience.close();
      this.#audiences.delete(following);
    });
  }

  showActivity(): void {
    for (const audience of this.#audiences.values()) audience.showActivity();
  }
}
