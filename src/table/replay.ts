import * as v from 'valibot';
import { wordSchema } from '../validation/schemas.ts';
import { advance, happeningOf } from './advance.ts';
import { countCarriedOver } from './carry-on.ts';
import { bodySchema, stampSchema, type Header, type TableEvent } from './event.ts';
import type { Game, Seat } from './game.ts';
import { canonical, firstCheck, nextCheck, RECORD_FORMAT, RECORD_VERSION } from './record.ts';
import { isRefusal } from './refusal.ts';
import { chanceOf, digest } from './secret.ts';
import type { TableState } from './state.ts';
import { viewOf, type TableView } from './view.ts';

export type RecordFault =
  | { readonly refused: 'not-a-record' | 'newer-record' | 'unknown-game' | 'wrong-secret' | 'missing-secret' }
  | { readonly refused: 'altered-event' | 'unfair-roll'; readonly event: number }
  | { readonly refused: 'illegal-event'; readonly event: number; readonly cause: string };

/** A record whose every event has been checked. */
export interface Replay {
  readonly game: Game;
  readonly header: Header;
  readonly secret: string | undefined;
  readonly events: readonly TableEvent[];
  /** The state after each event. */
  readonly states: readonly TableState[];
}

const versionSchema = v.object({ format: v.literal(RECORD_FORMAT), version: v.number() });
const recordSchema = v.object({
  version: v.literal(RECORD_VERSION),
  game: wordSchema(1, 32),
  code: wordSchema(1, 32),
  commitment: wordSchema(64, 64),
  secret: v.optional(wordSchema(1, 128)),
  events: v.pipe(v.array(v.unknown()), v.minLength(1)),
});

function isFair(game: Game, state: TableState, event: TableEvent, secret: string): boolean {
  if (event.type !== 'move' && event.type !== 'time') return true;
  const happening = happeningOf(game, state, event);
  if (isRefusal(happening)) return false;
  const chance = chanceOf(secret, state.entropy);
  if (game.isFair) return game.isFair(state.play, happening, event.outcome, chance);
  return canonical(game.draw(state.play, happening, chance)) === canonical(event.outcome);
}

/** Plays a record again: every event must be unaltered, legal and, where the secret is shown, fairly rolled. */
export function replay(data: unknown, games: readonly Game[]): Replay | RecordFault {
  if (!v.is(versionSchema, data)) return { refused: 'not-a-record' };
  if (data.version > RECORD_VERSION) return { refused: 'newer-record' };
  const parsed = v.safeParse(recordSchema, data);
  if (!parsed.success) return { refused: 'not-a-record' };
  const { game: id, code, commitment, secret } = parsed.output;
  const header = { game: id, code, commitment };
  const game = games.find((candidate) => candidate.id === id);
  if (!game) return { refused: 'unknown-game' };
  if (secret !== undefined && digest(secret) !== commitment) return { refused: 'wrong-secret' };

  const events: TableEvent[] = [];
  const states: TableState[] = [];
  const carriedOver = countCarriedOver(parsed.output.events);
  let previous = firstCheck(header);
  for (const written of parsed.output.events) {
    const at = { event: events.length + 1 };
    const stamp = v.safeParse(stampSchema, written);
    const body = v.safeParse(bodySchema, written);
    if (!stamp.success || !body.success) return { refused: 'altered-event', ...at };
    const { check, ...content } = written as { check?: unknown };
    previous = nextCheck(previous, content);
    if (check !== previous) return { refused: 'altered-event', ...at };
    const event = { ...stamp.output, ...body.output };
    const before = states.at(-1) ?? null;
    const state = advance(game, before, event);
    if (isRefusal(state)) return { refused: 'illegal-event', ...at, cause: state.refused };
    const isCheckable = before && secret !== undefined && game.verifiable && at.event > carriedOver;
    if (isCheckable && !isFair(game, before, event, secret)) {
      return { refused: 'unfair-roll', ...at };
    }
    events.push(event);
    states.push(state);
  }
  if (states.at(-1)?.phase === 'over' && secret === undefined) return { refused: 'missing-secret' };
  return { game, header, secret, events, states };
}

export function isEveryRollChecked({ game, secret, events }: Replay): boolean {
  return game.verifiable && secret !== undefined && countCarriedOver(events) === 0;
}

export interface Summary {
  readonly game: string;
  readonly players: readonly string[];
  readonly scores: readonly number[];
  /** Seats, counted from 0. Empty until the game is over. */
  readonly winners: readonly Seat[];
}

export function summaryOf({ game, seats, standing }: TableView): Summary {
  const players = seats.map((seat) => seat.name);
  return { game, players, scores: standing?.scores ?? seats.map(() => 0), winners: standing?.winners ?? [] };
}

/** The table as it looked after one event of a replay: by default, the last. */
export function viewAt({ game, header, states }: Replay, index = states.length - 1): TableView {
  return viewOf(game, header, states[index]!);
}
