// When a game ends, each person in it gets a result, which never changes.
import * as v from 'valibot';
import { BOT_LEVELS, meritAt, type Seat } from '../table/game.ts';
import type { TableEvent } from '../table/event.ts';
import { lookSchema } from '../table/look.ts';
import type { Replay } from '../table/replay.ts';
import { standingAt } from '../table/state.ts';
import { between, countSchema } from '../validation/schemas.ts';
import { kindOf, momentSchema } from './kind.ts';

const seatSchema = between(0, 7);

const resultSchema = v.object({
  game: v.string(),
  code: v.string(),
  options: v.unknown(),
  begunAt: momentSchema,
  endedAt: momentSchema,
  /** The player's own. */
  seat: seatSchema,
  /** `owner` is a person's id in the log, which is the same for everyone at a local table. */
  seats: v.pipe(
    v.array(
      v.object({
        name: v.string(),
        owner: v.nullable(v.string()),
        level: v.nullable(v.picklist(BOT_LEVELS)),
        score: v.number(),
        tieBreak: v.optional(v.number()),
        resigned: v.boolean(),
        look: v.optional(lookSchema),
      }),
    ),
    v.minLength(1),
  ),
  /** Empty for a game that a tournament stopped: the players may not have had as many turns. */
  winners: v.array(seatSchema),
  /** The rounds, counted from 0, with a stand-in, a hint or, in a race, a pause or an outage, and one that was stopped. */
  notOwn: v.array(countSchema),
});
export type Result = v.InferOutput<typeof resultSchema>;

/** By the game's id. */
export const RESULTS = kindOf({ prefix: 'result/', schema: resultSchema, rank: () => 0 });

/** A code alone is not enough: two devices may each hold a game of one code, and a server may give a code again. */
export const gameIdOf = (code: string, [first]: readonly TableEvent[]): string =>
  `${code.split('.')[0]}.${first!.at.toString(36)}`;

function roundsNotOwn({ game, events, states }: Replay, seat: Seat): number[] {
  const rounds = events.flatMap((event, i) => {
    const before = states[i - 1];
    if (before?.phase !== 'playing') return [];
    const isHelped =
      event.type === 'move' &&
      event.seat === seat &&
      (event.by === undefined || (event.move as { type?: unknown }).type === 'hint');
    const isStopped = game.simultaneous && ['pause', 'outage', 'carry-on'].includes(event.type);
    return isHelped || isStopped || event.type === 'stop' ? (game.round?.(before.play) ?? 0) : [];
  });
  return [...new Set(rounds)];
}

/** The result of a game that is over, for the person in this seat. */
export function resultOf(replay: Replay, seat: Seat): Result {
  const { game, header, events, states } = replay;
  const end = states.findIndex(({ phase }) => phase === 'over');
  const state = states[end]!;
  const standing = standingAt(game, state);
  return {
    game: game.id,
    code: header.code,
    options: state.options,
    begunAt: events.find(({ type }) => type === 'start')!.at,
    endedAt: events[end]!.at,
    seat,
    seats: state.occupants.map(({ name, owner, level, resigned, look }, other) => {
      return { name, owner, level, ...meritAt(standing, other), resigned, ...(look && { look }) };
    }),
    winners: state.isStopped ? [] : [...standing.winners],
    notOwn: roundsNotOwn(replay, seat),
  };
}

/** A game that was played alone, or stopped, is neither a win nor a loss. */
export const isContest = ({ seats, winners }: Result): boolean => seats.length > 1 && winners.length > 0;

export const isWin = (result: Result): boolean => isContest(result) && result.winners.includes(result.seat);
