// What becomes of a seat while its player is absent or gone for good, and when they return.
import type { PlayerId } from './action.ts';
import type { Game, Millis, Seat } from './game.ts';
import { holdsOthersUp, hostedBy, isActive, withOccupants, type Occupant, type TableState } from './state.ts';

/** A player who is present is warned for this long before a bot stands in. */
export const STAND_IN_WARNING: Millis = 15_000;

export const isHeldBy = ({ owner, resigned }: Occupant, player?: PlayerId): boolean =>
  owner === player && !resigned;

/** What changes when a player shows that they are at the table. Their time for a move starts afresh. */
const returned = ({ clock }: TableState): Partial<Occupant> => ({
  stalled: false,
  left: false,
  away: false,
  backAt: clock.floor,
});

/** The occupants once play has gone on from `state` to these scores. `botSeat` is the seat that a bot moved for. */
export function afterPlay(
  game: Game,
  state: TableState,
  scores: readonly number[],
  { by, botSeat }: { by?: PlayerId; botSeat?: Seat },
): Occupant[] {
  return state.occupants.map((occupant, seat) => {
    if (occupant.owner === null) return occupant;
    if (occupant.owner === by) return { ...occupant, ...returned(state), botPlay: null };
    if (seat !== botSeat && !occupant.botPlay) return occupant;
    const round = game.round?.(state.play) ?? 0;
    const before = occupant.botPlay ?? { firstRound: round, lastRound: round, score: 0 };
    const score = before.score + scores[seat]! - game.standing(state.play).scores[seat]!;
    return seat === botSeat
      ? { ...occupant, interruptedAt: state.clock.floor, botPlay: { ...before, lastRound: round, score } }
      : { ...occupant, botPlay: { ...before, score } };
  });
}

/** A bot plays the seat to the end, unless that leaves no contest, or no person. `n` is the event's number. */
export function afterResigning(state: TableState, player: PlayerId | undefined, n: number): TableState {
  const gone = { stalled: true, left: true, resigned: true };
  const next = withOccupants(state, ({ owner }) => owner === player, gone);
  const stayed = next.occupants.filter(({ resigned }) => !resigned);
  const goesOn = stayed.length > 1 && stayed.some(({ owner }) => owner !== null);
  return goesOn ? next : { ...next, phase: 'over', lastMove: n };
}

/** A clock may run out while nobody is waiting. When someone is again, a player who is present is warned first. */
export function withWarnings(before: TableState, after: TableState): TableState {
  const backAt = after.clock.floor - Math.max(0, (after.settings.clock ?? 0) * 1000 - STAND_IN_WARNING);
  const isAtRisk = (state: TableState, seat: number): boolean =>
    isActive(state.occupants[seat]!) && holdsOthersUp(state, state.occupants[seat]!);
  const needsWarning = (occupant: Occupant, seat: number): boolean =>
    occupant.backAt < backAt && !isAtRisk(before, seat) && isAtRisk(after, seat);
  return withOccupants(after, needsWarning, { backAt });
}

/** The clock of a turn runs on through an absence. It starts afresh only for a seat that is taken back from a bot. */
export function takenBack(state: TableState, player: PlayerId | undefined): TableState {
  return withOccupants(state, (occupant) => isHeldBy(occupant, player) && occupant.stalled, returned(state));
}

/** A player who connects again takes back their seat, and the host's role if they had it. */
export function reclaimed(state: TableState, player: PlayerId): TableState {
  const next = takenBack(state, player);
  return state.absentHosts.includes(player) ? hostedBy(next, player) : next;
}
