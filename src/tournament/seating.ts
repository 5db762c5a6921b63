// Who sits with whom. The log keeps the outcome, so the method may change.
import { shuffled, type Random } from '../table/random.ts';
import type { Format } from '../table/round-rules.ts';
import { standingsOf } from './standings.ts';
import type { Entrant, TournamentState } from './state.ts';

/** A larger table of dice would have people wait too long for their turn. */
const TABLE_SIZE = 4;
/** To meet a rival again is as bad as to meet one this many places away. */
const REPEAT_AS_GAP = 40;
/** Players swap tables only with those this many places away, or fewer. */
const SWAP_REACH = 24;
const MAX_PASSES = 6;

/** The tables of the earlier rounds, each with its players' keys. The first seat started. */
type History = readonly (readonly number[])[];

/** As few tables as can be, whose sizes differ by one at most. */
function tableSizes(players: number): number[] {
  const tables = Math.ceil(players / TABLE_SIZE);
  return Array.from({ length: tables }, (_, table) => Math.floor((players + table) / tables));
}

/** How often each two have met, by their places: row `a`, column `b`. */
function meetingsOf(keys: readonly number[], history: History): Uint8Array {
  const places = new Map(keys.map((key, place) => [key, place]));
  const meetings = new Uint8Array(keys.length ** 2);
  for (const table of history) {
    const known = table.flatMap((key) => places.get(key) ?? []);
    for (const a of known) for (const b of known) meetings[a * keys.length + b]!++;
  }
  return meetings;
}

/** Swaps players between tables, in place, while that brings newer or nearer rivals together. */
function improve(tables: readonly number[][], meetings: Uint8Array): void {
  const tableOf = tables.flatMap((table) => table.map(() => table));
  const count = tableOf.length;
  function costAt(table: readonly number[], player: number, instead: number): number {
    let cost = 0;
    for (const rival of table) {
      if (rival !== instead)
        cost += (REPEAT_AS_GAP * meetings[player * count + rival]!) ** 2 + (player - rival) ** 2;
    }
    return cost;
  }
  for (let pass = 0, hasSwapped = true; hasSwapped && pass < MAX_PASSES; pass++) {
    hasSwapped = false;
    for (let a = 0; a < count; a++) {
      for (let b = a + 1; b < Math.min(count, a + SWAP_REACH); b++) {
        const own = tableOf[a]!;
        const other = tableOf[b]!;
        if (own === other) continue;
        if (costAt(own, b, a) + costAt(other, a, b) >= costAt(own, a, a) + costAt(other, b, b)) continue;
        own[own.indexOf(a)] = b;
        other[other.indexOf(b)] = a;
        tableOf[a] = other;
        tableOf[b] = own;
        hasSwapped = true;
      }
    }
  }
}

/** How many more times each player has started than their share. */
function startsAhead(history: History): Map<number, number> {
  const ahead = new Map<number, number>();
  for (const table of history) {
    table.forEach((key, seat) =>
      ahead.set(key, (ahead.get(key) ?? 0) + Number(seat === 0) - 1 / table.length),
    );
  }
  return ahead;
}

/** Seats two or more players, given best first. At each table, whoever is most owed a start has the first seat. */
function seatAtTables(keys: readonly number[], history: History, random: Random): number[][] {
  const places = [...keys.keys()];
  const tables = shuffled(tableSizes(keys.length), random).map((size) => places.splice(0, size));
  if (history.length > 0) improve(tables, meetingsOf(keys, history));
  const ahead = startsAhead(history);
  return tables.map((table) =>
    shuffled(table, random)
      .map((place) => keys[place]!)
      .sort((a, b) => (ahead.get(a) ?? 0) - (ahead.get(b) ?? 0)),
  );
}

/** The keys of these players, table by table. */
export function seatRound(
  state: TournamentState,
  format: Format,
  players: readonly Entrant[],
  random: Random,
): number[][] {
  const keys = players.map(({ key }) => key);
  if (format === 'duplicate') return keys.map((key) => [key]);
  const points = new Map(standingsOf(state).map(({ entrant, points }) => [entrant.key, points]));
  const bestFirst = shuffled(keys, random).sort((a, b) => points.get(b)! - points.get(a)!);
  const earlier = state.rounds.flatMap((round) => (round.format === 'tables' ? round.tables : []));
  return seatAtTables(
    bestFirst,
    earlier.map(({ seats }) => seats.map(({ key }) => key)),
    random,
  );
}
