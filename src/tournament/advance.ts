// What each event means. It checks nothing: `decide` has, and a later rule must not change how an old log is read.
import type { TournamentEvent } from './event.ts';
import { roundPoints } from './points.ts';
import type { PlannedRound } from './programme.ts';
import type { Entrant, Round, TournamentState } from './state.ts';

type Of<Type extends TournamentEvent['type']> = Extract<TournamentEvent, { type: Type }>;

const planned = ({ game, format, options }: PlannedRound, key: number): Round => ({
  key,
  game,
  format,
  options,
  phase: 'waiting',
  tables: [],
  result: null,
});

function withEntrant(state: TournamentState, key: number, change: Partial<Entrant>): TournamentState {
  return { ...state, entrants: state.entrants.map((one) => (one.key === key ? { ...one, ...change } : one)) };
}

function withRound(state: TournamentState, key: number, change: Partial<Round>): TournamentState {
  return { ...state, rounds: state.rounds.map((one) => (one.key === key ? { ...one, ...change } : one)) };
}

/** A player's key is the number of the event that brought them, so no key is given twice. */
function joined(state: TournamentState, { n, by, name, look }: Of<'join'>): TournamentState {
  const own = state.entrants.find(({ owner }) => owner === by);
  const back = {
    name,
    look: look ?? own?.look,
    status: 'in',
    joins: (own?.joins ?? 0) + 1,
    isMissing: false,
  } as const;
  if (own) return withEntrant(state, own.key, back);
  const entrant: Entrant = { ...back, key: n, owner: by!, handicap: 0, isRenamed: false, hasSat: false };
  return { ...state, entrants: [...state.entrants, entrant] };
}

function handedOver(state: TournamentState, { key, newcomer }: Of<'hand-over'>): TournamentState {
  const { owner } = state.entrants.find((one) => one.key === newcomer)!;
  const entrants = state.entrants.filter((one) => one.key !== newcomer);
  return withEntrant({ ...state, entrants }, key, { owner, status: 'in', isMissing: false });
}

function started(state: TournamentState, event: Of<'start-round'>): TournamentState {
  const seated = new Set(event.tables.flatMap(({ seats }) => seats));
  const entrants = state.entrants.map((one) =>
    seated.has(one.key) ? { ...one, hasSat: true, isMissing: false } : one,
  );
  const byKey = new Map(entrants.map((one) => [one.key, one]));
  const tables = event.tables.map(({ code, seats }) => ({
    code,
    seats: seats.map((key) => byKey.get(key)!),
  }));
  return withRound({ ...state, entrants, pausedBy: null }, event.round, { phase: 'playing', tables });
}

function scored(
  state: TournamentState,
  { at, round, marks, missing, highlight }: Of<'score-round'>,
): TournamentState {
  const points = roundPoints(state.rounds.find(({ key }) => key === round)!.format, marks);
  const entrants = state.entrants.map((one) =>
    missing.includes(one.key) ? { ...one, isMissing: true } : one,
  );
  const result = { marks, missing, highlight, points };
  return withRound({ ...state, entrants, restingSince: at }, round, { phase: 'over', result });
}

function apply(state: TournamentState, event: Exclude<TournamentEvent, { type: 'open' }>): TournamentState {
  switch (event.type) {
    case 'join':
      return joined(state, event);
    case 'leave':
      return withEntrant(state, state.entrants.find(({ owner }) => owner === event.by)!.key, {
        status: 'left',
      });
    case 'rename':
      return withEntrant(state, event.key, { name: event.name, isRenamed: true });
    case 'remove':
      return withEntrant(state, event.key, { status: 'removed' });
    case 'readmit':
      return withEntrant(state, event.key, { status: 'in', name: event.name });
    case 'handicap':
      return withEntrant(state, event.key, { handicap: event.handicap });
    case 'hand-over':
      return handedOver(state, event);
    case 'door':
      return { ...state, isClosed: event.closed };
    case 'follow':
      return { ...state, pause: event.pause, restingSince: event.at };
    case 'pause':
      return { ...state, pausedBy: event.by === undefined ? 'itself' : 'organiser' };
    case 'resume':
      return { ...state, pausedBy: null, restingSince: event.at };
    case 'add-round': {
      // The rounds of the first programme have the low keys.
      const round = planned(event, 100 + event.n);
      const isOver = state.rounds.every(({ phase }) => phase === 'over');
      const begun = state.rounds.filter(({ phase }) => phase !== 'waiting').length;
      const rounds = state.rounds.toSpliced(Math.max(begun, event.index ?? Infinity), 0, round);
      return { ...state, rounds, ...(isOver && { restingSince: event.at }) };
    }
    case 'drop-round':
      return { ...state, rounds: state.rounds.filter(({ key }) => key !== event.round) };
    case 'start-round':
      return started(state, event);
    case 'end-round':
      return withRound(state, event.round, { phase: 'ending' });
    case 'score-round':
      return scored(state, event);
  }
}

/** The tournament after one more event. Before the first, which opens it, the state is null. */
export function advance(state: TournamentState | null, event: TournamentEvent): TournamentState {
  if (event.n !== (state?.n ?? 0) + 1) throw new Error(`Event ${event.n} of the tournament is out of place.`);
  if (event.type !== 'open') return { ...apply(state!, event), n: event.n, changedAt: event.at };
  return {
    n: event.n,
    changedAt: event.at,
    organiser: event.by!,
    startAt: event.startAt,
    pause: event.pause,
    entrants: [],
    rounds: event.rounds.map((round, index) => planned(round, index + 1)),
    pausedBy: null,
    isClosed: false,
    restingSince: event.at,
  };
}
