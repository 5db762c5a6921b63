// A log knows ids, not players. A socket acts as whichever id of its player the table knows.
import type { Action, PlayerId } from '../../table/action.ts';
import type { Game } from '../../table/game.ts';
import { ownersOf, type TableState } from '../../table/state.ts';
import type { Identity } from '../store/players/identity.ts';

/**
 * Two of the ids have seats where they sat before they were linked. A device then keeps to its own seat, except while
 * the table needs the other, whose device may be gone.
 */
export function actingId(
  game: Game,
  state: TableState,
  { device, ids }: Identity,
  action?: Action,
): PlayerId {
  const { occupants, removed, phase, host, play } = state;
  const isOwn = (id: PlayerId | null | undefined): id is PlayerId => ids.some((own) => own === id);
  const mover = action?.type === 'move' ? occupants[action.seat]?.owner : null;
  if (isOwn(mover)) return mover;

  const staying = occupants.filter(({ resigned }) => !resigned);
  const waitedFor = (phase === 'playing' && game.waiting(play)?.seats.map((seat) => occupants[seat]!)) || [];
  const byNeed = [
    phase === 'lobby'
      ? occupants.filter(({ ready }) => !ready)
      : waitedFor.filter(({ resigned }) => !resigned),
    phase === 'lobby' ? [{ owner: host }] : staying,
    occupants,
    // Whom the host has removed stays out on every device.
    removed,
  ];
  for (const seats of byNeed) {
    const own = seats.map(({ owner }) => owner).filter(isOwn);
    if (own.length > 0) return own.includes(device) ? device : own[0]!;
  }
  return device;
}

/** The ids that a socket keeps from being away. With no seat, a player's devices count as one spectator. */
export function presentIds(state: TableState, { player, ids }: Identity): PlayerId[] {
  const seated = ownersOf(state).filter((owner) => ids.includes(owner));
  return seated.length > 0 ? seated : [player];
}
