import { wallTime } from './clock.ts';
import type { BotLevel, Chance, Game, Millis, Seat } from './game.ts';
import { botLevel, holdsOthersUp, isActive, type TableState } from './state.ts';

/** Something that the table does by itself, at a time on the wall clock. */
export type Due = { readonly at: Millis } & (
  | { readonly type: 'start' | 'add-bot' | 'time' }
  | { readonly type: 'stall'; readonly seat: Seat }
  | { readonly type: 'bot'; readonly seat: Seat; readonly level: BotLevel; readonly move?: unknown }
);

function dueInLobby({ settings, occupants, clock, openedAt }: TableState): Due | null {
  const { startAt, botsAfter } = settings;
  if (startAt === null || !occupants.some((occupant) => isActive(occupant) && occupant.ready)) return null;
  if (occupants.length >= startAt && occupants.every(({ ready }) => ready))
    return { type: 'start', at: clock.floor };
  if (botsAfter === null || occupants.length >= startAt) return null;
  return { type: 'add-bot', at: openedAt + botsAfter * 1000 };
}

/**
 * When a bot will stand in for each seat, on the game's clock, if the seat does not move before. Being away changes
 * nothing. In a tournament, the room is waiting even where the table is not: the seat then stalls, and no bot plays it.
 */
export function stallTimes(game: Game, state: TableState): (Millis | null)[] {
  const { clock } = state.settings;
  const waiting = state.phase === 'playing' ? game.waiting(state.play) : null;
  return state.occupants.map((occupant, seat) =>
    clock !== null &&
    waiting?.seats.includes(seat) &&
    occupant.owner !== null &&
    !occupant.stalled &&
    (holdsOthersUp(state, occupant) || state.tournament !== null)
      ? Math.max(waiting.since, occupant.backAt) + clock * 1000
      : null,
  );
}

/** It depends on the log and the secret alone, so every server that loads the table expects the same. */
export function nextDue(game: Game, state: TableState, chance: Chance): Due | null {
  if (state.phase === 'lobby') return dueInLobby(state);
  if (state.phase === 'over' || state.clock.paused) return null;
  const dues: Due[] = [];
  const deadline = game.deadline(state.play);
  if (deadline !== null) dues.push({ type: 'time', at: deadline });
  let view: unknown;
  stallTimes(game, state).forEach((stallsAt, seat) => {
    if (stallsAt !== null) dues.push({ type: 'stall', at: stallsAt, seat });
    const level = botLevel(state, state.occupants[seat]!);
    if (level === null) return;
    view ??= game.view(state.play);
    const move = state.occupants[seat]!.owner === null ? undefined : game.standInMove?.(view, seat);
    const at = move === undefined ? game.botTime(view, seat, level, chance) : state.clock.floor;
    if (at !== null) dues.push({ type: 'bot', at, seat, level, move });
  });
  const [first] = dues.sort((a, b) => a.at - b.at);
  return first
    ? { ...first, at: Math.ceil(wallTime(state.clock, Math.max(first.at, state.clock.floor))) }
    : null;
}
