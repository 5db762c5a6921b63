// Who may connect to a table or a tournament, or watch their own lists.
import * as v from 'valibot';
import { parseCode } from '../../protocol/code.ts';
import { handshakeSchema, versionSchema, watchSchema } from '../../protocol/messages.ts';
import { tournamentHandshakeSchema } from '../../protocol/tournament.ts';
import { PROTOCOL } from '../../protocol/version.ts';
import type { PlayerId } from '../../table/action.ts';
import { isRefusal, refuse, type Refusal } from '../../table/refusal.ts';
import { seatOf } from '../../table/state.ts';
import { MAX_SOCKETS_PER_PLAYER } from '../limits/limits.ts';
import type { Identity } from '../store/players/identity.ts';
import type { RequestContext } from '../tables/context.ts';
import type { LoadedTable } from '../tables/registry.ts';
import { presentIds } from './acting-id.ts';
import type { Audiences, TournamentAdmission } from './audiences.ts';

/** What an accepted handshake has found. */
export interface Admission {
  readonly loaded: LoadedTable;
  readonly identity: Identity;
  readonly address: string;
}

/** Someone with no seat may be about to take a free one, so each free seat makes room for one more. */
async function hasTooManySpectators(
  { peers, limits }: RequestContext,
  { code, table, presence }: LoadedTable,
  player: PlayerId,
): Promise<boolean> {
  const elsewhere = await peers.presentAt([code]);
  const present = new Set([...presence.players, ...elsewhere.map((other) => other.player)]);
  const { phase, occupants } = table.state;
  const freeSeats = phase === 'lobby' ? table.game.maxSeats - occupants.length : 0;
  const spectators = [...present].filter((other) => other !== player && seatOf(table.state, other) < 0);
  return spectators.length >= limits.spectators + freeSeats;
}

/** A socket that watches a player gets their identity alone. Rejects if storage fails. */
export async function admit(
  context: RequestContext,
  audiences: Audiences,
  auth: unknown,
  address: string,
): Promise<Admission | TournamentAdmission | Identity | Refusal> {
  const { registry, quotas, store } = context;
  if (!(await quotas.requests.take(address))) return refuse('too-many-requests');
  if (!v.is(versionSchema, auth)) return refuse('bad-message');
  if (auth.protocol !== PROTOCOL) return refuse(auth.protocol < PROTOCOL ? 'old-client' : 'old-server');
  if (!('code' in auth) && v.is(watchSchema, auth)) return context.identities.identify(auth.token);
  if (!('code' in auth) && v.is(tournamentHandshakeSchema, auth)) {
    const follower = await context.identities.identify(auth.token);
    return isRefusal(follower) ? follower : audiences.admit(auth.tournament, follower, address);
  }
  const handshake = v.safeParse(handshakeSchema, auth);
  if (!handshake.success) return refuse('bad-message');
  const code = parseCode(handshake.output.code);
  const identity = await context.identities.identify(handshake.output.token);
  if (isRefusal(identity)) return identity;
  const loaded = code === null ? null : await registry.load(code);
  if (loaded === null)
    return refuse((await quotas.wrongCodes.take(address)) ? 'no-such-table' : 'too-many-wrong-codes');
  const player = presentIds(loaded.table.state, identity)[0]!;
  // One pupil's guessing must not keep the rest of a classroom from their seats.
  if (seatOf(loaded.table.state, player) < 0) {
    if (await quotas.wrongCodes.isSpent(address)) return refuse('too-many-wrong-codes');
    if (loaded.table.state.tournament !== null && (await store.find(loaded.code))?.is_sealed !== 0)
      return refuse('sealed');
    if (await hasTooManySpectators(context, loaded, player)) return refuse('too-many-spectators');
  }
  if (loaded.presence.socketsOf(player) >= MAX_SOCKETS_PER_PLAYER) return refuse('too-many-requests');
  // The table may have left memory during these checks. The client then tries again.
  return registry.peek(loaded.code) === loaded ? { loaded, identity, address } : refuse('unreachable');
}
