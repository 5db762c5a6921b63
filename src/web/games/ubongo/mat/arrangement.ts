// Where a player's pieces lie, and what each gesture makes of that. None of it is a move.
import * as v from 'valibot';
import { cellsUnder, covers, type Layout, type Placement } from '../../../../games/ubongo/card.ts';
import { canFlip, shapeIn, TURNS, type PieceId, type Pose } from '../../../../games/ubongo/pieces.ts';
import { cellsOf, type Cell } from '../../../../polyomino/shape.ts';
import { between } from '../../../../validation/schemas.ts';
import type { Point } from '../art/geometry.ts';

/** More would not fit a phone's hand, and hints would stop being instant. */
export const MOST_PIECES = 8;

export type Turns = Placement['turns'];

export interface PieceState extends Pose {
  readonly piece: PieceId;
  /** The top left corner of its drawing on the card, or null in the hand. It may overlap or stick out. */
  readonly at: Cell | null;
}

/** The piece that moved last comes last, and lies on top. */
export type Arrangement = readonly PieceState[];

/** A piece and its pose alone. `flipped` is there only if it is true, which it never is for a small piece. */
const posed = ({ piece, turns, flipped }: Omit<PieceState, 'at'>): Omit<PieceState, 'at'> =>
  flipped && canFlip(piece) ? { piece, turns, flipped } : { piece, turns };

export const placedAt = (state: Omit<PieceState, 'at'>, { x, y }: Cell): Placement => ({
  ...posed(state),
  x,
  y,
});

const spot = between(-4, 12);
const listed = (pieces: readonly PieceId[]): string => pieces.toSorted().join();

/** A stored arrangement of just these pieces. */
export const arrangementSchemaFor = (pieces: readonly PieceId[]): v.GenericSchema<unknown, Arrangement> =>
  v.pipe(
    v.array(
      v.object({
        piece: v.number(),
        turns: v.picklist(TURNS),
        flipped: v.optional(v.boolean()),
        at: v.nullable(v.object({ x: spot, y: spot })),
      }),
    ),
    v.check((states) => listed(states.map(({ piece }) => piece)) === listed(pieces)),
    v.transform((states) => states.map((state) => ({ ...posed(state), at: state.at }))),
  );

/** In cells, how far a dropped piece slides to a place where it fits. */
const FORGIVENESS = 0.9;

export const inHand = ({ pieces }: Layout, turnsOf: (piece: PieceId) => Turns): Arrangement =>
  pieces.map((piece) => ({ piece, turns: turnsOf(piece), at: null }));

export const laidAs = (placements: readonly Placement[]): Arrangement =>
  placements.map(({ x, y, ...state }) => ({ ...posed(state), at: { x, y } }));

export const placementsOf = (arrangement: Arrangement): Placement[] =>
  arrangement.flatMap((state) => (state.at ? placedAt(state, state.at) : []));

export const isSolved = (puzzle: Layout, arrangement: Arrangement): boolean =>
  covers(puzzle, placementsOf(arrangement));

export const withPiece = (arrangement: Arrangement, state: PieceState): Arrangement => [
  ...arrangement.filter(({ piece }) => piece !== state.piece),
  state,
];

export const quarterTurned = (turns: Turns, by = 1): Turns => ((turns + by + 4) % 4) as Turns;

/** The pose that is this one's mirror image from left to right, as its player sees it, however it is turned. */
export const mirrored = ({ turns, flipped }: Pose): Pose => ({
  turns: quarterTurned(0, -turns),
  flipped: !flipped,
});

const turnsReach = (piece: PieceId, { flipped }: Pose, wanted: Pose): boolean =>
  TURNS.some((turns) => shapeIn(piece, { turns, flipped }).join() === shapeIn(piece, wanted).join());

/** Whether a turn can give this piece's mirror image, as with the square, the bars, the T and the V. */
export const isSymmetric = (piece: PieceId): boolean =>
  turnsReach(piece, { turns: 0 }, { turns: 0, flipped: true });

/** Whether the piece must be flipped before it can lie as `wanted`. */
export const needsFlip = (arrangement: Arrangement, wanted: Placement): boolean =>
  !turnsReach(
    wanted.piece,
    arrangement.find(({ piece }) => piece === wanted.piece)!,
    wanted,
  );

export const isWhite = ({ board }: Layout, { x, y }: Cell): boolean => board[y]?.[x] === '#';
const same = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export function piecesOn(arrangement: Arrangement, cell: Cell): PieceId[] {
  return placementsOf(arrangement).flatMap((placed) =>
    cellsUnder(placed).some((own) => same(own, cell)) ? placed.piece : [],
  );
}

/** The cells where a piece, put there, sticks out or meets another. */
export function faultsOf(puzzle: Layout, arrangement: Arrangement, placement: Placement): Cell[] {
  const taken = placementsOf(arrangement).flatMap((other) =>
    other.piece === placement.piece ? [] : cellsUnder(other),
  );
  return cellsUnder(placement).filter(
    (cell) => !isWhite(puzzle, cell) || taken.some((other) => same(other, cell)),
  );
}

export function countFitting(puzzle: Layout, arrangement: Arrangement): number {
  return placementsOf(arrangement).filter((placed) => faultsOf(puzzle, arrangement, placed).length === 0)
    .length;
}

function cheapest<T>(items: readonly T[], cost: (item: T) => number): T | undefined {
  return items.map((item) => ({ item, cost: cost(item) })).sort((a, b) => a.cost - b.cost)[0]?.item;
}

/** Where a piece that is let go with its corner at `corner` comes to lie: null if that is off the area. */
export function landing(
  puzzle: Layout,
  arrangement: Arrangement,
  state: PieceState,
  corner: Point,
): Cell | null {
  // Adding 0 turns the -0 that rounding can give into 0.
  const nearest = { x: Math.round(corner.x) + 0, y: Math.round(corner.y) + 0 };
  const around = [-1, 0, 1].flatMap((dx) =>
    [-1, 0, 1].map((dy) => ({ x: nearest.x + dx, y: nearest.y + dy })),
  );
  const fits = around.filter(
    (at) =>
      distance(at, corner) <= FORGIVENESS && faultsOf(puzzle, arrangement, placedAt(state, at)).length === 0,
  );
  const cells = cellsUnder(placedAt(state, nearest));
  const isMostlyOn = 2 * cells.filter((cell) => isWhite(puzzle, cell)).length >= cells.length;
  return cheapest(fits, (at) => distance(at, corner)) ?? (isMostlyOn ? nearest : null);
}

/** The piece over a cell, where it fits best. Among equals, it is centred on the cell. */
export function laidOver(
  puzzle: Layout,
  arrangement: Arrangement,
  state: PieceState,
  cell: Cell,
): PieceState {
  const places = cellsUnder(placedAt(state, { x: 0, y: 0 })).map((own) => ({
    x: cell.x - own.x,
    y: cell.y - own.y,
  }));
  const at = cheapest(places, (place) => {
    const placement = placedAt(state, place);
    const cells = cellsUnder(placement);
    const outside = cells.filter((own) => !isWhite(puzzle, own)).length;
    const spread = cells.reduce((sum, own) => sum + distance(own, cell), 0);
    return 1000 * faultsOf(puzzle, arrangement, placement).length + 100 * outside + spread;
  })!;
  return { ...posed(state), at };
}

/** A piece on the card takes a new pose wherever it lies, and stays under the point that was touched. */
function reposed(
  puzzle: Layout,
  arrangement: Arrangement,
  state: PieceState,
  pose: Pose,
  touched?: Point,
): PieceState {
  const next = { ...posed({ ...state, ...pose }), at: state.at };
  if (!state.at) return next;
  const cells = cellsUnder({ ...state, ...state.at });
  const pivot = cheapest(
    cells.filter((cell) => isWhite(puzzle, cell)),
    (cell) =>
      touched
        ? distance({ x: cell.x + 0.5, y: cell.y + 0.5 }, touched)
        : cells.reduce((sum, other) => sum + distance(cell, other), 0),
  );
  return pivot ? laidOver(puzzle, arrangement, next, pivot) : { ...next, at: null };
}

export function turned(
  puzzle: Layout,
  arrangement: Arrangement,
  state: PieceState,
  by = 1,
  touched?: Point,
): PieceState {
  return reposed(puzzle, arrangement, state, { turns: quarterTurned(state.turns, by) }, touched);
}

/** A piece turns over on the spot if it fits there, and otherwise settles as after a turn. A small one stays as it is. */
export function turnedOver(
  puzzle: Layout,
  arrangement: Arrangement,
  state: PieceState,
  touched?: Point,
): PieceState {
  if (!canFlip(state.piece)) return state;
  const next = reposed(puzzle, arrangement, state, mirrored(state), touched);
  const fits = state.at && faultsOf(puzzle, arrangement, placedAt(next, state.at)).length === 0;
  return fits ? { ...next, at: state.at } : next;
}

/** One cell further, as long as it still touches the area. From the hand, it goes to the first free cell. */
export function nudged(puzzle: Layout, arrangement: Arrangement, state: PieceState, step: Cell): PieceState {
  if (!state.at) {
    const cells = cellsOf(puzzle.board);
    const free = cells.find((cell) => piecesOn(arrangement, cell).length === 0);
    return laidOver(puzzle, arrangement, state, free ?? cells[0]!);
  }
  const at = { x: state.at.x + step.x, y: state.at.y + step.y };
  return cellsUnder({ ...state, ...at }).some((cell) => isWhite(puzzle, cell)) ? { ...state, at } : state;
}
