import * as v from 'valibot';
import { carryOn } from './carry-on.ts';
import { gameTime, restarted } from './clock.ts';
import type { TableEvent } from './event.ts';
import type { Game, Happening, Millis } from './game.ts';
import { applyInLobby, open } from './lobby.ts';
import { isRefusal, refuse, type Refusal } from './refusal.ts';
import { botLevel, withHost, withOccupants, type Occupant, type TableState } from './state.ts';

/** After an outage, a running deadline waits this long for the players to reconnect. */
export const RECONNECT_TIME: Millis = 4000;

type PlayEvent = Extract<TableEvent, { type: 'move' | 'time' }>;

function notPlaying(state: TableState): Refusal | null {
  if (state.phase === 'playing') return null;
  return refuse(state.phase === 'lobby' ? 'not-started' : 'game-over');
}

/** The event as its game sees it, if the table allows it at all. */
export function happeningOf(game: Game, state: TableState, event: PlayEvent): Happening<unknown> | Refusal {
  const refusal = notPlaying(state) ?? (state.clock.paused ? refuse('paused') : null);
  if (refusal) return refusal;
  const at = gameTime(state.clock, event.at);
  if (event.type === 'time') {
    return at >= (game.deadline(state.play) ?? Infinity) ? { type: 'time', at } : refuse('out-of-place');
  }
  const occupant = state.occupants[event.seat];
  const isAllowed =
    occupant && (event.by === undefined ? botLevel(state, occupant) : event.by === occupant.owner);
  if (!isAllowed) return refuse('not-your-seat');
  const move = v.safeParse(game.moveSchema, event.move);
  if (!move.success) return refuse('bad-move');
  return { type: 'move', at, seat: event.seat, move: move.output, lag: event.lag ?? 0 };
}

function play(game: Game, state: TableState, event: PlayEvent): TableState | Refusal {
  const happening = happeningOf(game, state, event);
  if (isRefusal(happening)) return happening;
  const outcome = v.safeParse(v.optional(game.outcomeSchema), event.outcome);
  if (!outcome.success) return refuse('bad-move');
  const next = game.apply(state.play, happening, outcome.output);
  if (isRefusal(next)) return next;
  const phase = game.standing(next).over ? 'over' : 'playing';
  const played: TableState = { ...state, play: next, phase, lastMove: event.n };
  if (event.type === 'move' && event.by === undefined) {
    const isStoodIn = ({ owner }: Occupant, seat: number): boolean => seat === event.seat && owner !== null;
    return withOccupants(played, isStoodIn, { interruptedAt: happening.at });
  }
  const isGone = (occupant: Occupant): boolean =>
    occupant.owner === event.by && (occupant.stalled || occupant.away);
  return state.occupants.some(isGone)
    ? withOccupants(played, isGone, { stalled: false, away: false })
    : played;
}

function apply(game: Game, state: TableState, event: TableEvent): TableState | Refusal {
  const isOwn = (occupant: Occupant): boolean =>
    occupant.owner === ('player' in event ? event.player : event.by);
  const backAt = state.clock.floor;
  switch (event.type) {
    case 'open':
    case 'outage':
    case 'carry-on':
      return refuse('out-of-place');
    case 'move':
    case 'time':
      return play(game, state, event);
    case 'leave':
      if (!state.occupants.some(isOwn)) return refuse('not-seated');
      if (state.phase === 'lobby')
        return { ...state, occupants: state.occupants.filter((occupant) => !isOwn(occupant)) };
      return notPlaying(state) ?? withOccupants(state, isOwn, { stalled: true });
    case 'back':
      if (!state.occupants.some((occupant) => isOwn(occupant) && occupant.stalled))
        return refuse('out-of-place');
      return notPlaying(state) ?? withOccupants(state, isOwn, { stalled: false, away: false, backAt });
    case 'stall':
      return notPlaying(state) ?? withOccupants(state, (_, seat) => seat === event.seat, { stalled: true });
    case 'away':
    case 'here': {
      const away = event.type === 'away';
      const changes = state.occupants.some((occupant) => isOwn(occupant) && occupant.away !== away);
      return changes && state.phase !== 'over'
        ? withOccupants(state, isOwn, { away, backAt })
        : refuse('out-of-place');
    }
    case 'pause':
    case 'resume': {
      // Only one device is at the table, so nobody else is kept waiting.
      if (
        !state.occupants.some(isOwn) ||
        state.occupants.some((occupant) => occupant.owner && !isOwn(occupant))
      ) {
        return refuse('cannot-pause');
      }
      const paused = event.type === 'pause';
      if (state.clock.paused === paused) return refuse('out-of-place');
      const clock = paused ? { ...state.clock, paused } : restarted(state.clock, event.at);
      return notPlaying(state) ?? { ...state, clock };
    }
    case 'rematch':
      return state.phase === 'over' && !state.rematch
        ? { ...state, rematch: event.code }
        : refuse('out-of-place');
    default:
      return applyInLobby(game, state, event);
  }
}

/** Gives back all the time since the last event: nobody knows when, after it, the players were cut off. */
function afterOutage(game: Game, state: TableState, wall: Millis): TableState | Refusal {
  if (state.phase !== 'playing' || state.clock.paused) return refuse('out-of-place');
  const hold = game.deadline(state.play) === null ? 0 : RECONNECT_TIME;
  const clock = restarted(state.clock, wall + hold);
  return withOccupants({ ...state, clock }, ({ owner }) => owner !== null, { interruptedAt: clock.floor });
}

/** The table after one more event. Before the first, the state is null. */
export function advance(game: Game, state: TableState | null, event: TableEvent): TableState | Refusal {
  if (event.n !== (state?.n ?? 0) + 1) return refuse('out-of-place');
  if (state === null) return event.type === 'open' ? open(game, event) : refuse('out-of-place');
  const next =
    event.type === 'outage'
      ? afterOutage(game, state, event.at)
      : event.type === 'carry-on'
        ? carryOn(game, state, event)
        : apply(game, { ...state, clock: { ...state.clock, floor: gameTime(state.clock, event.at) } }, event);
  if (isRefusal(next)) return next;
  const isSealed = next.phase === 'playing' && game.isSealed(next.play);
  return withHost({ ...next, n: event.n, publicUpTo: isSealed ? state.publicUpTo : event.n });
}

/** The state after events that a table has already accepted. */
export function stateAfter(game: Game, state: TableState | null, events: readonly TableEvent[]): TableState {
  for (const event of events) {
    const next = advance(game, state, event);
    if (isRefusal(next)) throw new Error(`Event ${event.n} of the log is refused: ${next.refused}.`);
    state = next;
  }
  if (state === null) throw new Error('The log is empty.');
  return state;
}
