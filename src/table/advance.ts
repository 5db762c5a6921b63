import * as v from 'valibot';
import { afterPlay, afterResigning, isHeldBy, reclaimed, takenBack, withWarnings } from './absence.ts';
import type { PlayerId } from './action.ts';
import { carryOn } from './carry-on.ts';
import { gameTime, isHeld, restarted } from './clock.ts';
import type { TableEvent } from './event.ts';
import type { Game, Happening, Millis } from './game.ts';
import { applyInLobby, open, rearranged } from './lobby.ts';
import { isRefusal, refuse, type Refusal } from './refusal.ts';
import { allowsBot, withHost, withOccupants, type Occupant, type TableState } from './state.ts';

/** After an outage, a running deadline waits at most this long for the players to reconnect. */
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
    occupant && (event.by === undefined ? allowsBot(state, occupant) : isHeldBy(occupant, event.by));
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
  const botSeat = event.type === 'move' && event.by === undefined ? event.seat : undefined;
  const { over, scores } = game.standing(next);
  const occupants = afterPlay(game, state, scores, { by: event.by, botSeat });
  return { ...state, occupants, play: next, phase: over ? 'over' : 'playing', lastMove: event.n };
}

const isPerson = ({ owner }: Occupant): boolean => owner !== null;

/** A tournament pauses its own tables. Any other pauses where only one device is at it, so nobody is kept waiting. */
function mayPause({ tournament, occupants }: TableState, by: PlayerId | undefined): boolean {
  if (tournament !== null) return by === undefined;
  const people = occupants.filter(isPerson);
  return people.length > 0 && people.every(({ owner }) => owner === by);
}

function apply(game: Game, state: TableState, event: TableEvent): TableState | Refusal {
  const isOwn = (occupant: Occupant): boolean =>
    occupant.owner === ('player' in event ? event.player : event.by);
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
      // A bot would spend the turns of a player who may yet come back, and nobody is waiting for them.
      if (state.tournament !== null && state.occupants.length === 1) return refuse('out-of-place');
      if (state.phase !== 'lobby')
        return notPlaying(state) ?? withOccupants(state, isOwn, { stalled: true, left: true });
      return rearranged(
        game,
        state,
        event,
        state.occupants.filter((occupant) => !isOwn(occupant)),
      );
    case 'resign':
      if (!state.occupants.some((occupant) => isHeldBy(occupant, event.by))) return refuse('not-seated');
      return notPlaying(state) ?? afterResigning(state, event.by, event.n);
    case 'dismiss':
      if (state.tournament === null || !state.occupants.some((occupant) => isHeldBy(occupant, event.player)))
        return refuse('out-of-place');
      return notPlaying(state) ?? afterResigning(state, event.player, event.n);
    case 'stop':
      if (state.tournament === null) return refuse('out-of-place');
      return notPlaying(state) ?? { ...state, phase: 'over', lastMove: event.n, isStopped: true };
    case 'back':
      if (!state.occupants.some((occupant) => isHeldBy(occupant, event.by) && occupant.stalled))
        return refuse('out-of-place');
      return notPlaying(state) ?? withWarnings(state, takenBack(state, event.by));
    case 'stall':
      return notPlaying(state) ?? withOccupants(state, (_, seat) => seat === event.seat, { stalled: true });
    case 'away':
    case 'here': {
      const away = event.type === 'away';
      const changes = state.occupants.some((occupant) => isOwn(occupant) && occupant.away !== away);
      if (!changes || state.phase === 'over') return refuse('out-of-place');
      const next = withOccupants(state, isOwn, { away });
      return event.type === 'here' && event.reclaims
        ? withWarnings(state, reclaimed(next, event.player))
        : next;
    }
    case 'reconnected':
      return isHeld(state.clock, event.at)
        ? { ...state, clock: restarted(state.clock, event.at) }
        : refuse('out-of-place');
    case 'pause':
    case 'resume': {
      if (!mayPause(state, event.by)) return refuse('cannot-pause');
      const paused = event.type === 'pause';
      if (state.clock.paused === paused) return refuse('out-of-place');
      const clock = paused ? { ...state.clock, paused } : restarted(state.clock, event.at);
      return (
        notPlaying(state) ?? withOccupants({ ...state, clock }, isPerson, { interruptedAt: clock.floor })
      );
    }
    case 'rematch':
      return state.phase === 'over' && state.rematch === (event.replaces ?? null)
        ? { ...state, rematch: event.code }
        : refuse('out-of-place');
    default:
      return applyInLobby(game, state, event);
  }
}

/** Sets the clock back to when the players were cut off, or to the last event if that is later. */
function afterOutage(game: Game, state: TableState, wall: Millis, since?: Millis): TableState | Refusal {
  if (state.phase !== 'playing' || state.clock.paused) return refuse('out-of-place');
  const hold = game.deadline(state.play) === null ? 0 : RECONNECT_TIME;
  const floor = since === undefined ? state.clock.floor : gameTime(state.clock, Math.min(since, wall));
  const clock = restarted({ ...state.clock, floor }, wall + hold);
  return withOccupants({ ...state, clock }, isPerson, { interruptedAt: clock.floor });
}

/** The table after one more event. Before the first, the state is null. */
export function advance(game: Game, state: TableState | null, event: TableEvent): TableState | Refusal {
  if (event.n !== (state?.n ?? 0) + 1) return refuse('out-of-place');
  if (state === null) return event.type === 'open' ? open(game, event) : refuse('out-of-place');
  const next =
    event.type === 'outage'
      ? afterOutage(game, state, event.at, event.since)
      : event.type === 'carry-on'
        ? carryOn(game, state, event)
        : apply(game, { ...state, clock: { ...state.clock, floor: gameTime(state.clock, event.at) } }, event);
  if (isRefusal(next)) return next;
  const isSealed = next.phase === 'playing' && game.isSealed(next.play);
  return withHost({
    ...next,
    n: event.n,
    changedAt: event.at,
    publicUpTo: isSealed ? state.publicUpTo : event.n,
  });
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
