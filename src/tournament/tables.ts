// Between a round and its tables: how each is opened, and what their logs come to.
import { roundRules } from '../games/rounds.ts';
import { stateAfter } from '../table/advance.ts';
import type { TableSetup } from '../table/decide.ts';
import type { TableEvent } from '../table/event.ts';
import type { Mark, RoundRules } from '../table/round-rules.ts';
import { isActive, type TableState } from '../table/state.ts';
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
}

export function playedTable(round: Round, events: readonly TableEvent[]): PlayedTable {
  const { game } = roundRules(round)!;
  const states: TableState[] = [];
  for (const event of events) states.push(stateAfter(game, states.at(-1) ?? null, [event]));
  return {
    end: states.at(-1)!,
    plays: states.flatMap(({ phase, play }) => (phase === 'lobby' ? [] : [play])),
  };
}

/** Only a player's own play counts: what a stand-in scored is taken off. */
function marksAt(rules: RoundRules, round: Round, { seats }: RoundTable, end?: TableState): (Mark | null)[] {
  return seats.map(({ handicap }, seat) => {
    const occupant = end?.occupants[seat];
    if (!occupant || occupant.resigned || (!occupant.hasMoved && !isActive(occupant))) return null;
    const mark = rules.mark(round.options, end.play, seat, handicap);
    return { ...mark, score: Math.max(0, mark.score - occupant.botScore) };
  });
}

/** `played` goes table by table, and each is over. It has null for one that has been deleted. */
export function resultOf(round: Round, played: readonly (PlayedTable | null)[]): RoundResult {
  const rules = roundRules(round)!;
  const missing = round.tables.flatMap(({ seats }, table) =>
    seats.flatMap(({ key }, seat) => {
      const occupant = played[table]?.end.occupants[seat];
      return occupant && isActive(occupant) ? [] : key;
    }),
  );
  const highlight = rules.highlight?.(played.map((table) => table?.plays ?? []));
  return {
    marks: round.tables.map((table, index) => marksAt(rules, round, table, played[index]?.end)),
    missing,
    ...(highlight ? { highlight } : {}),
  };
}
