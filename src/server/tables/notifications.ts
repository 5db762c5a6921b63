// Whom an event concerns enough for a notification. Whether they need one is decided when it falls due.
import type { NotificationKind } from '../../protocol/push.ts';
import type { PlayerId } from '../../table/action.ts';
import type { Decision } from '../../table/decide.ts';
import type { Game } from '../../table/game.ts';
import { holdsOthersUp, ownersOf, type TableState } from '../../table/state.ts';
import type { NewNotification } from '../store/push/notification-store.ts';
import { isSlow } from './summary.ts';

/** In a game with a clock, only someone who has gone away is called, so that an ordinary move writes nothing more. */
function calledToMove(game: Game, state: TableState): PlayerId[] {
  const seats = (state.phase === 'playing' && game.waiting(state.play)?.seats) || [];
  return seats.flatMap((seat) => {
    const occupant = state.occupants[seat]!;
    const isCalled =
      !occupant.stalled && (isSlow(state) || (occupant.away && holdsOthersUp(state, occupant)));
    return isCalled && occupant.owner !== null ? occupant.owner : [];
  });
}

function concerned(
  game: Game,
  before: TableState,
  { event, state }: Decision,
): [NotificationKind, PlayerId[]] {
  if (event.type === 'rematch') return ['rematch', ownersOf(state)];
  if (state.phase === 'playing') {
    const already = calledToMove(game, before);
    return ['turn', calledToMove(game, state).filter((owner) => !already.includes(owner))];
  }
  const others = state.occupants
    .toSorted((a, b) => a.key - b.key)
    .flatMap(({ owner, resigned }) => (owner === null || owner === event.by || resigned ? [] : owner));
  if (state.phase === 'over') return ['over', isSlow(state) && before.phase !== 'over' ? others : []];
  // Whoever opened a slow table has usually left it by the time that a guest sits down.
  return ['seated', isSlow(state) && needsStarting(before, state) ? others.slice(0, 1) : []];
}

/** A guest has come to a table that the host starts, or a rematch has had its last answer and will not start by itself. */
function needsStarting(before: TableState, state: TableState): boolean {
  const { startAt } = state.settings;
  if (startAt === null) return ownersOf(state).length > ownersOf(before).length;
  const isAnswered = ({ occupants }: TableState): boolean => occupants.every(({ ready }) => ready);
  return !isAnswered(before) && isAnswered(state) && state.occupants.length < startAt;
}

export function notificationsOf(
  game: Game,
  code: string,
  before: TableState,
  decision: Decision,
): NewNotification[] {
  const { n, at } = decision.event;
  const [kind, recipients] = concerned(game, before, decision);
  return [...new Set(recipients)].map((recipient) => ({ code, n, recipient, kind, at }));
}
