import * as v from 'valibot';
import type { PlayerId, Settings, TableRefusal } from './action.ts';
import type { KeptSeat, TableEvent } from './event.ts';
import type { Game } from './game.ts';
import { distinctName } from './name.ts';
import { isRefusal, refuse, type Refusal } from './refusal.ts';
import { stir } from './secret.ts';
import { withHost, withOccupants, type Occupant, type TableState } from './state.ts';

type Outcome = TableState | Refusal<TableRefusal>;
type Of<Type extends TableEvent['type']> = Extract<TableEvent, { type: Type }>;

const BOT_NAMES = ['Pixel', 'Turbo', 'Zigzag', 'Radar', 'Quartz', 'Domino', 'Gadget', 'Laser'];

/** The names that bots may have beside these players. */
export const botNames = (taken: readonly string[]): string[] =>
  BOT_NAMES.filter((name) => distinctName(name, taken) === name);

function seated(game: Game, state: TableState, seat: KeptSeat, ready: boolean): Outcome {
  if (state.occupants.length >= game.maxSeats) return refuse('table-full');
  const occupant = {
    key: state.nextKey,
    ready,
    away: false,
    stalled: false,
    left: false,
    resigned: false,
    botPlay: null,
    backAt: 0,
    interruptedAt: null,
    // Last, since Node 20 is slow to add fields to a spread object.
    ...seat,
  };
  return { ...state, occupants: [...state.occupants, occupant], nextKey: state.nextKey + 1 };
}

function configured(game: Game, state: TableState, options: unknown, settings: Settings): Outcome {
  const parsed = v.safeParse(game.optionsSchema, options ?? {});
  if (!parsed.success || (settings.startAt ?? 0) > game.maxSeats) return refuse('bad-options');
  return { ...state, options: parsed.output, settings };
}

export function open(game: Game, event: Of<'open'>): Outcome {
  const empty: TableState = {
    n: 1,
    openedAt: event.at,
    changedAt: event.at,
    clock: { stoppedFor: 0, floor: event.at, paused: false },
    settings: event.settings,
    options: null,
    occupants: [],
    nextKey: 1,
    host: null,
    absentHosts: [],
    removed: [],
    entropy: '',
    play: null,
    phase: 'lobby',
    lastMove: 0,
    publicUpTo: 1,
    rematch: null,
    tournament: event.tournament ?? null,
    isStopped: false,
  };
  let state = configured(game, empty, event.options, event.settings);
  for (const seat of event.seats) {
    if ((seat.owner === null) === (seat.level === null)) return refuse('bad-options');
    if (!isRefusal(state))
      state = seated(game, state, seat, seat.owner === null || state.tournament !== null);
  }
  return isRefusal(state) ? state : withHost(state);
}

function sit(game: Game, state: TableState, { by, name, entropy, guest, look, rating }: Of<'sit'>): Outcome {
  if (by === undefined) return refuse('out-of-place');
  const removed = state.removed.filter(({ owner }) => owner !== by);
  const stirred = { ...state, removed, entropy: stir(state.entropy, entropy) };
  const own = state.occupants.find((occupant) => occupant.owner === by);
  if (guest && state.host !== by) return refuse('not-host');
  if (guest || !own) return seated(game, stirred, { name, owner: by, level: null, look, rating }, true);
  const renamed = withOccupants(stirred, (occupant) => occupant === own, {
    name,
    look: look ?? own.look,
    rating: rating ?? own.rating,
  });
  return withOccupants(renamed, (occupant) => occupant.owner === by, { ready: true, away: false });
}

/** The lobby with fewer players, or with the same in another order. */
export function rearranged(
  game: Game,
  state: TableState,
  { n, options = state.options }: Of<'leave' | 'remove' | 'reorder'>,
  occupants: readonly Occupant[],
): Outcome {
  const absentHosts = state.absentHosts.filter((host) => occupants.some(({ owner }) => owner === host));
  return configured(game, { ...state, occupants, absentHosts, lastMove: n }, options, state.settings);
}

type LobbyEvent = Of<'sit' | 'configure' | 'add-bot' | 'remove' | 'readmit' | 'reorder' | 'start'>;

export function applyInLobby(game: Game, state: TableState, event: LobbyEvent): Outcome {
  if (state.phase !== 'lobby') return refuse(state.phase === 'over' ? 'game-over' : 'already-started');
  if (event.type === 'sit') return sit(game, state, event);
  if (event.by !== undefined && event.by !== state.host) return refuse('not-host');
  const { occupants } = state;
  switch (event.type) {
    case 'configure':
      return configured(game, state, event.options, event.settings);
    case 'add-bot': {
      // Older logs name no bot, and replay with the name that they gave: unlike `botNames`, it tells case apart.
      const isFree = (name: string): boolean => occupants.every((occupant) => occupant.name !== name);
      const name = event.name ?? BOT_NAMES.find(isFree) ?? 'Bot';
      return seated(game, state, { name, owner: null, level: event.level }, true);
    }
    case 'remove':
    case 'reorder': {
      const occupant = occupants.find(({ key }) => key === event.key);
      if (!occupant) return refuse('no-such-seat');
      const others = occupants.filter((other) => other !== occupant);
      if (event.type === 'reorder')
        return rearranged(game, state, event, others.toSpliced(event.to, 0, occupant));
      const { key, name, owner } = occupant;
      const isBarred = owner !== null && owner !== event.by;
      const removed = isBarred ? [...state.removed, { key, name, owner }] : state.removed;
      return rearranged(game, { ...state, removed }, event, others);
    }
    case 'readmit': {
      const removed = state.removed.filter(({ key }) => key !== event.key);
      return removed.length < state.removed.length ? { ...state, removed } : refuse('out-of-place');
    }
    case 'start': {
      if (occupants.length === 0) return refuse('no-players');
      const start = { seats: occupants.length, at: state.clock.floor, maxLag: event.maxLag };
      const fitted =
        event.options === undefined ? state : configured(game, state, event.options, state.settings);
      if (isRefusal(fitted)) return fitted;
      return { ...fitted, phase: 'playing', play: game.setUp(fitted.options, start), lastMove: event.n };
    }
  }
}

/** Why this player, who has no seat, may not take one. At a rematch, the players of the last game come first. */
export function whyNoSeat(
  seats: readonly Pick<Occupant, 'ready'>[],
  removed: TableState['removed'],
  player: PlayerId,
): 'removed' | 'table-full' | null {
  if (removed.some(({ owner }) => owner === player)) return 'removed';
  return seats.every(({ ready }) => ready) ? null : 'table-full';
}
