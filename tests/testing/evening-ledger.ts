import { fetchRecord, fetchTournament, myTables } from '../../src/client/http.ts';
import { ALL_GAMES } from '../../src/games/list.ts';
import { canonical } from '../../src/table/record.ts';
import { replay, viewAt } from '../../src/table/replay.ts';
import { Ledger } from './ledger.ts';
import { granted } from './players.ts';

/** Each seat's name and worth, from a game that its players played to the end themselves. */
function seatsOf(record) {
  const { seats, standing, play } = viewAt(granted(replay(record, ALL_GAMES)));
  const time = (play.times ?? []).reduce((sum, time) => sum + time, 0);
  const worthOf = (seat) => 1e9 * standing.scores[seat] + (standing.tieBreaks?.[seat] ?? 0) - time;
  return seats.map(({ name }, seat) => ({ name, worth: worthOf(seat) }));
}

/** Each player's points, by name, from the tables' records alone, with none of the tournament's own code. */
export async function pointsFromRecords(server: string, rounds) {
  const points = new Map<string, number>();
  for (const { format, tables } of rounds) {
    const played = await Promise.all(tables.map(async (code) => seatsOf(await fetchRecord(server, code))));
    for (const group of format === 'duplicate' ? [played.flat()] : played) {
      for (const { name, worth } of group) {
        const beaten = group.filter((rival) => rival.worth < worth).length;
        const tied = group.filter((rival) => rival.worth === worth).length - 1;
        points.set(name, (points.get(name) ?? 0) + (100 * (beaten + tied / 2)) / (group.length - 1));
      }
    }
  }
  return points;
}

/** Notes what the players of one tournament were told, to hold it against what is stored. */
export class EveningLedger {
  readonly #tokens: string[] = [];
  /** Each way in which a round has been shown, by its key and phase. */
  readonly #shown = new Map<string, Set<string>>();

  /** Its tables' ledgers join `tables`. */
  constructor(
    readonly code: string,
    private readonly tables: Map<string, Ledger>,
  ) {}

  watch(connection, token: string) {
    const openTable = connection.openTable.bind(connection);
    this.#tokens.push(token);
    connection.openTable = () => {
      const { table } = connection.place;
      this.tables.set(table, this.tables.get(table) ?? new Ledger());
      return this.tables.get(table)!.watch(openTable());
    };
    connection.subscribe(({ type }) => type === 'view' && this.#note(connection.view));
    return connection;
  }

  /** Each breach of the server's promises, in words. */
  async breaches(server: string): Promise<string[]> {
    const view = granted(await fetchTournament(server, this.code));
    if (view.phase !== 'over') return ['The tournament did not end.'];
    this.#note(view);
    const found = [...this.#shown].flatMap(([part, ways]) => (ways.size > 1 ? `The ${part} changed.` : []));
    const named = view.rounds.flatMap(({ tables }) => tables);
    for (const token of this.#tokens) {
      const own = granted(await myTables(server, token)).map(({ code }) => code);
      if (own.length !== view.rounds.length || !own.every((code) => named.includes(code)))
        found.push(`A player has the tables ${own.join()}, and not one in each round.`);
    }
    const due = await pointsFromRecords(server, view.rounds);
    if (view.standings.length !== this.#tokens.length)
      found.push('The standings do not have each player once.');
    for (const { name, points } of view.standings) {
      if (!(Math.abs(points - due.get(name)!) < 1e-5))
        found.push(`${name} has ${points} points, and the records give ${due.get(name)}.`);
    }
    return found;
  }

  #note({ rounds }): void {
    const add = (part, value) =>
      this.#shown.set(part, (this.#shown.get(part) ?? new Set()).add(canonical(value)));
    for (const { key, phase, tables, seats, marks, points } of rounds) {
      if (phase !== 'waiting') add(`seating of round ${key}`, [tables, seats]);
      if (phase === 'over') add(`result of round ${key}`, [marks, points]);
    }
  }
}
