import * as v from 'valibot';
import { settingsSchema, type Settings } from './action.ts';
import { advance, happeningOf } from './advance.ts';
import { gameTime } from './clock.ts';
import type { EventBody, KeptSeat, Stamp, TableEvent } from './event.ts';
import type { Game, Millis } from './game.ts';
import { botNames, whyNoSeat } from './lobby.ts';
import { distinctName, distinctNames } from './name.ts';
import { isRefusal, refuse, type Refusal } from './refusal.ts';
import { hasSeatOptions, reseated } from './seat-options.ts';
import { chanceOf } from './secret.ts';
import type { TableState } from './state.ts';

export interface Decision {
  readonly event: TableEvent;
  readonly state: TableState;
}

export type Proposal = EventBody & Pick<Stamp, 'by' | 'id'>;

// A rule that earlier logs may break belongs here and not in `advance`, which must go on reading those logs as before.

function admitted(before: TableState, event: Extract<TableEvent, { type: 'sit' }>): TableEvent | Refusal {
  const { occupants, removed } = before;
  const own = occupants.find(({ owner }) => owner === event.by);
  const obstacle = !own && event.by !== undefined && whyNoSeat(occupants, removed, event.by);
  if (obstacle) return refuse(obstacle);
  const others = occupants.filter((occupant) => event.guest || occupant !== own).map(({ name }) => name);
  return { ...event, name: distinctName(event.name, others) };
}

/** Each player keeps their own options. Those set for seats that are still free go to the next to sit. */
function optionsAfter(game: Game, before: TableState, { occupants }: TableState): unknown {
  const kept = occupants.map(({ key }) => before.occupants.findIndex((occupant) => occupant.key === key));
  const free = [...Array(game.maxSeats).keys()].slice(before.occupants.length);
  return reseated(game, before.options, [...kept, ...free]);
}

/** A client can feign lag, so the log holds only as much of it as the game believes. */
function credited(
  game: Game,
  before: TableState,
  { lag = 0, ...event }: Extract<TableEvent, { type: 'move' }>,
): TableEvent {
  const credit = Math.min(lag, game.maxCredit?.(before.play, gameTime(before.clock, event.at)) ?? 0);
  return credit > 0 ? { ...event, lag: credit } : event;
}

/** Turns what someone proposes into the log's next event: checked, in full, and with what chance adds. */
export function decide(
  game: Game,
  secret: string,
  before: TableState | null,
  proposal: Proposal,
  at: Millis,
): Decision | Refusal {
  let event: TableEvent = { n: (before?.n ?? 0) + 1, at, ...proposal };
  if (before?.phase === 'playing' && event.type === 'move' && event.lag)
    event = credited(game, before, event);
  if (before && (event.type === 'move' || event.type === 'time')) {
    const happening = happeningOf(game, before, event);
    if (isRefusal(happening)) return happening;
    // The log keeps the move as its schema reads it, without whatever else the sender put in.
    if (event.type === 'move' && happening.type === 'move') event = { ...event, move: happening.move };
    const outcome = game.draw(before.play, happening, chanceOf(secret, before.entropy));
    // On Node 20, a spread that gains a field is many times slower.
    if (outcome !== undefined) event = Object.assign({}, event, { outcome });
  }
  if (before?.phase === 'lobby' && event.type === 'sit') {
    const sitting = admitted(before, event);
    if (isRefusal(sitting)) return sitting;
    event = sitting;
  }
  if (before && event.type === 'add-bot')
    event = { ...event, name: botNames(before.occupants.map(({ name }) => name))[0] };
  if (before?.phase === 'lobby' && event.type === 'start') {
    const options = game.fitOptions?.(before.options, before.occupants) ?? before.options;
    if (options !== before.options) event = { ...event, options };
  }
  if (event.type === 'here') event = { ...event, reclaims: true };
  const state = advance(game, before, event);
  if (isRefusal(state)) return state;
  if (event.type === 'leave' || event.type === 'remove' || event.type === 'reorder') {
    if (before?.phase !== 'lobby' || !hasSeatOptions(game, before.options)) return { event, state };
    const options = optionsAfter(game, before, state);
    return { event: { ...event, options }, state: { ...state, options } };
  }
  // Defaults are written out, so that a later version's defaults cannot change an old game.
  if (event.type === 'open' || event.type === 'configure') event = { ...event, options: state.options };
  return { event, state };
}

export interface TableSetup {
  readonly options?: unknown;
  readonly settings?: Partial<Settings>;
  /** Seats kept from an earlier game. */
  readonly seats?: readonly KeptSeat[];
  /** The code of the tournament that gives those seats. Their players need not sit. */
  readonly tournament?: string;
}

/** The first event of a table. */
export function openTable(game: Game, setup: TableSetup, at: Millis): Decision | Refusal {
  const settings = v.safeParse(settingsSchema, setup.settings ?? {});
  if (!settings.success) return refuse('bad-options');
  const { seats: kept = [], tournament } = setup;
  const names = distinctNames(kept.map(({ name }) => name));
  const seats = kept.map(({ owner, level, look, rating }, seat) => ({
    name: names[seat]!,
    owner,
    level,
    ...(look && { look }),
    ...(rating !== undefined && { rating }),
  }));
  return decide(
    game,
    '',
    null,
    {
      type: 'open',
      options: setup.options,
      settings: settings.output,
      seats,
      ...(tournament && { tournament }),
    },
    at,
  );
}
