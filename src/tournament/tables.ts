// Between a round and its tables: how each is opened, and what their logs come to.
import { roundRules } from '../games/rounds.ts';
import type { TableSetup } from '../table/decide.ts';
import type { TableEvent } from '../table/event.ts';
import type { Seat } from '../table/game.ts';
import type { Earned, Mark, RoundRules } from '../table/round-rules.ts';
import { isActive, type TableState } from '../table/state.ts';
import type { Room } from './decide.ts';
import type { RoundResult } from './event.ts';
import type { Round, RoundTable } from './state.ts';

/** The seconds for a move, after which a player no longer holds anyone up. */
const CLOCK = 45;

export function tableSetup(tournament: string, round: Round, { seats }: RoundTable): TableSetup {
  return {
    tournament,
    options: roundRules(round)!.tableOptions(
      round.options,
      seats.map(({ handicap }) => handicap),
    ),
    settings: { clock: CLOCK },
    seats: seats.map(({ name, owner, look }) => ({ name, owner, level: null, look })),
  };
}

/** What the rest of the round needs of a table's log. */
export interface PlayedTable {
  readonly end: TableState;
  /** The game after each event, from its start. */
  readonly plays: readonly unknown[];
  /** Seat by seat. Null for a player who made no move. */
  readonly earned: readonly (Earned | null)[];
}

/** `states` has the table after each of the events. */
function earnedBy(
  seat: Seat,
  rules: RoundRules,
  events: readonly TableEvent[],
  states: readonly TableState[],
): Earned {
  const { game } = rules;
  const rounds: { score: number; isOwn: boolean }[] = [];
  events.forEach((event, index) => {
    if (event.type !== 'move' && event.type !== 'time') return;
    const [before, after] = [states[index - 1]!.play, states[index]!.play];
    const round = (rounds[game.round?.(before) ?? 0] ??= { score: 0, isOwn: false });
    round.score += game.standing(after).scores[seat]! - game.standing(before).scores[seat]!;
    if (event.type === 'move' && event.seat === seat && rules.earns?.(event.move) !== false)
      round.isOwn = event.by !== undefined;
  });
  return rounds.map(({ score, isOwn }) => (isOwn ? score : null));
}

/** `states` has the state after each event. */
export function playedTable(
  round: Round,
  events: readonly TableEvent[],
  states: readonly TableState[],
): PlayedTable {
  const rules = roundRules(round)!;
  const end = states.at(-1)!;
  return {
    end,
    plays: states.flatMap(({ phase, play }) => (phase === 'lobby' ? [] : [play])),
    earned: end.occupants.map(({ owner }, seat) =>
      events.some(({ type, by }) => type === 'move' && by === owner)
        ? earnedBy(seat, rules, events, states)
        : null,
    ),
  };
}

/**
 * `played` goes table by table, and each is over. It has null for one that has been deleted. A game may end before a
 * player has had a move, and before its table has found them away: they count if they are connected.
 */
export function resultOf(
  round: Round,
  played: readonly (PlayedTable | null)[],
  room: Pick<Room, 'isConnected'>,
): RoundResult {
  const rules = roundRules(round)!;
  const missing: number[] = [];
  const marks = round.tables.map(({ seats }, index) =>
    seats.map(({ key, owner, handicap }, seat): Mark | null => {
      const table = played[index];
      const [occupant, earned] = [table?.end.occupants[seat], table?.earned[seat]];
      const isThere = occupant && isActive(occupant) && (earned || room.isConnected(owner));
      if (!isThere) missing.push(key);
      if (!table || occupant!.resigned || !(earned || isThere)) return null;
      return rules.mark(round.options, table.end.play, earned ?? [], handicap, seat);
    }),
  );
  const highlight = rules.highlight?.(played.map((table) => table?.plays ?? []));
  return { marks, missing, ...(highlight ? { highlight } : {}) };
}
