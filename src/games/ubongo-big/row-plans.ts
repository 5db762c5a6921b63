// How each level of bot chooses a row. docs/big-box.md has what the plans are worth.
import type { BotLevel, Seat } from '../../table/game.ts';
import { pick, shuffled, type Random } from '../../table/random.ts';
import { GEMS, type Gem } from './gems.ts';
import { GEMS_TAKEN, reachOf, ROWS, rowsInReach, type Rows } from './rows.ts';

interface RowTurn {
  readonly supply: Rows;
  /** What each seat holds, the oldest first. */
  readonly gems: readonly (readonly Gem[])[];
  readonly seat: Seat;
  /** 0 for the first finisher. Null at the start, when the pawn may go anywhere, and takes nothing. */
  readonly place: number | null;
  /** The finishers who take their gems after this one. */
  readonly later: readonly Seat[];
  readonly roundsLeft: number;
}

/** The rest of the game is played out this many times for each row. */
const FUTURES = 48;
/** In those games, a player fails one board in so many. */
const FAILS_ONE_IN = 8;
/** From the middle, a pawn reaches the most rows. */
const MIDDLE = [2, 3];

/** What a count of one colour is worth. It grows so fast that one large colour outweighs many small ones. */
const WORTH = Array.from({ length: 13 }, (_, count) => count ** 4);

/** A game's gems in plain numbers, which a future changes in place. */
class Position {
  private readonly rows: readonly (readonly number[])[];
  private readonly turn: RowTurn;
  private readonly startCounts: readonly number[];
  /** How many gems have left each row. */
  private readonly taken = Array<number>(ROWS).fill(0);
  private pawns: number[] = [];
  /** Seat by seat, colour by colour. */
  private counts: number[] = [];

  constructor(turn: RowTurn) {
    this.turn = turn;
    this.rows = turn.supply.rows.map((row) => row.map((gem) => GEMS.indexOf(gem)));
    this.startCounts = turn.gems.flatMap((own) => GEMS.map((gem) => own.filter((one) => one === gem).length));
    this.reset();
  }

  reset(): void {
    this.taken.fill(0);
    this.pawns = this.turn.supply.pawns.map((row) => row ?? MIDDLE[0]!);
    this.counts = [...this.startCounts];
  }

  /** What the two nearest gems of a row add to the worth of a seat's colours. */
  gain(seat: Seat, row: number): number {
    const first = this.rows[row]![this.taken[row]!];
    const second = this.rows[row]![this.taken[row]! + 1];
    if (first === undefined) return 0;
    const held = this.counts[GEMS.length * seat + first]!;
    if (first === second) return WORTH[held + 2]! - WORTH[held]!;
    const other = second === undefined ? 0 : this.counts[GEMS.length * seat + second]!;
    return WORTH[held + 1]! - WORTH[held]! + (second === undefined ? 0 : WORTH[other + 1]! - WORTH[other]!);
  }

  move(seat: Seat, row: number, takes = GEMS_TAKEN): void {
    this.pawns[seat] = row;
    const gems = this.rows[row]!;
    for (let left = takes; left > 0 && this.taken[row]! < gems.length; left--)
      this.counts[GEMS.length * seat + gems[this.taken[row]!++]!]!++;
  }

  /** Each of these finishers, from `firstPlace` on, takes what adds most. */
  playGreedily(order: readonly Seat[], firstPlace: number): void {
    for (let i = 0; i < order.length; i++) {
      const seat = order[i]!;
      const [pawn, reach] = [this.pawns[seat]!, reachOf(firstPlace + i)];
      let best = pawn;
      let most = -1;
      for (let row = Math.max(0, pawn - reach); row <= Math.min(ROWS - 1, pawn + reach); row++) {
        const gain = this.gain(seat, row);
        if (gain > most) [best, most] = [row, gain];
      }
      this.move(seat, best);
    }
  }

  /** About the largest colour, and a little more for each that comes near it, as in the tie-break. */
  private strength(seat: Seat): number {
    let worth = 0;
    for (let gem = 0; gem < GEMS.length; gem++) worth += WORTH[this.counts[GEMS.length * seat + gem]!]! ** 2;
    return worth ** (1 / 8);
  }

  /** From -1 to 1, by the lead over the strongest rival. So a gem kept from the leader is as good as one gained. */
  outlook(own: Seat): number {
    const rivals = this.pawns.map((_, seat) => (seat === own ? 0 : this.strength(seat)));
    return Math.tanh(this.strength(own) - Math.max(...rivals));
  }
}

/** Level 1 goes after the colour of its first gem, come what may. */
function loyalty({ supply, gems, seat }: RowTurn): (row: number) => number {
  return (row) => {
    const pair = supply.rows[row]!.slice(0, GEMS_TAKEN);
    return GEMS_TAKEN * pair.filter((gem) => gem === gems[seat]![0]).length + Math.sign(pair.length);
  };
}

/** Level 2 takes the pair that adds most to its largest colours. */
function greed(turn: RowTurn): (row: number) => number {
  const position = new Position(turn);
  return (row) => (turn.place === null ? Number(MIDDLE.includes(row)) : position.gain(turn.seat, row));
}

/** Level 3 plays the game out, among players of level 2 who finish in any order. Every row meets the same futures. */
function foresight(turn: RowTurn, random: Random): (row: number) => number {
  const { seat, place, later, roundsLeft, gems } = turn;
  const orders = Array.from({ length: FUTURES }, () =>
    shuffled([...gems.keys()], random).filter(() => random.below(FAILS_ONE_IN) > 0),
  );
  const futures = Array.from({ length: roundsLeft === 0 ? 1 : FUTURES }, () =>
    Array.from({ length: roundsLeft }, () => pick(orders, random)),
  );
  const position = new Position(turn);
  return (row) =>
    futures.reduce((sum, rounds) => {
      position.reset();
      position.move(seat, row, place === null ? 0 : GEMS_TAKEN);
      position.playGreedily(later, (place ?? 0) + 1);
      for (const order of rounds) position.playGreedily(order, 0);
      return sum + position.outlook(seat);
    }, 0);
}

const PLANS: Readonly<Record<BotLevel, typeof foresight>> = { 1: loyalty, 2: greed, 3: foresight };

export function chooseRow(turn: RowTurn, level: BotLevel, random: Random): number {
  const { supply, seat, place } = turn;
  const rows = place === null ? [...supply.rows.keys()] : rowsInReach(supply.pawns[seat]!, place);
  if (rows.length === 1) return rows[0]!;
  const values = rows.map(PLANS[level](turn, random));
  const most = Math.max(...values);
  return pick(
    rows.filter((_, i) => values[i] === most),
    random,
  );
}
