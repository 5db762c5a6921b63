import { cellsOf, type Shape } from '../../polyomino/shape.ts';
import { ALL_PIECES, posesOf, shapeIn, type PieceId, type Pose } from './pieces.ts';

// No piece is longer than the margin, so one that sticks out never wraps round the grid.
const MARGIN = 4;
const STRIDE = 16;
const STEPS = [-STRIDE, -1, 1, STRIDE];

/** A piece in one of its poses. Offsets count from the top left corner of its drawing. */
interface Posed {
  readonly piece: PieceId;
  readonly pose: Pose;
  readonly offsets: readonly number[];
  /** What lies across each edge of its outline. */
  readonly rim: readonly number[];
}

/** A posed piece at a place where it fits. */
interface Fit {
  readonly posed: Posed;
  readonly at: number;
}

const POSED: readonly (readonly Posed[])[] = ALL_PIECES.map(({ id }) =>
  posesOf(id).map((pose) => {
    const offsets = cellsOf(shapeIn(id, pose)).map(({ x, y }) => y * STRIDE + x);
    const around = offsets.flatMap((offset) => STEPS.map((step) => offset + step));
    return { piece: id, pose, offsets, rim: around.filter((offset) => !offsets.includes(offset)) };
  }),
);

const LOOKS = POSED.map((all) =>
  all
    .map(({ offsets }) => offsets.join())
    .sort()
    .join(' '),
);

/** For each piece, the earlier ones that can lie in just the same ways. */
const TWINS = LOOKS.map((own, piece) =>
  LOOKS.slice(0, piece).flatMap((other, i) => (own === other ? i : [])),
);

/** A white area while pieces are laid on it and taken back. A spot is one of its cells. */
export class Area {
  private readonly free: number[] = Array<number>(STRIDE * STRIDE).fill(0);
  private readonly spots: readonly number[];
  private readonly pieces: readonly PieceId[];
  /** 1 for each piece that is yet to be laid, by its id. */
  private readonly inHand: number[] = Array<number>(ALL_PIECES.length).fill(0);
  /** Whether the pieces have as many cells as the area. */
  readonly isBalanced: boolean;

  constructor(board: Shape, pieces: readonly PieceId[]) {
    const cells = cellsOf(board);
    const size = STRIDE - 2 * MARGIN;
    if (cells.some(({ x, y }) => x >= size || y >= size)) {
      throw new RangeError(`An area is at most ${size} × ${size} cells.`);
    }
    if (new Set(pieces).size < pieces.length || pieces.some((piece) => !POSED[piece])) {
      throw new RangeError(`Pieces are different whole numbers from 0 to ${ALL_PIECES.length - 1}.`);
    }
    this.spots = cells.map(({ x, y }) => (y + MARGIN) * STRIDE + x + MARGIN);
    for (const spot of this.spots) this.free[spot] = 1;
    this.pieces = pieces;
    for (const piece of pieces) this.inHand[piece] = 1;
    this.isBalanced = cells.length === pieces.reduce((sum, id) => sum + POSED[id]![0]!.offsets.length, 0);
  }

  get isCovered(): boolean {
    return !this.inHand.includes(1);
  }

  freeNeighbours(spot: number): number {
    const { free } = this;
    return free[spot - STRIDE]! + free[spot - 1]! + free[spot + 1]! + free[spot + STRIDE]!;
  }

  /** The free spots with the fewest free neighbours, in reading order. */
  tightestSpots(): number[] {
    let tightest: number[] = [];
    let fewest = 4;
    for (const spot of this.spots) {
      if (this.free[spot] === 0) continue;
      const neighbours = this.freeNeighbours(spot);
      if (neighbours < fewest) tightest = [spot];
      else if (neighbours === fewest) tightest.push(spot);
      fewest = Math.min(fewest, neighbours);
    }
    return tightest;
  }

  /** Every way to cover a spot with a piece in hand. Of pieces with one shape, only the first counts. */
  fitsOver(spot: number): Fit[] {
    const { free, inHand } = this;
    const fits: Fit[] = [];
    for (const piece of this.pieces) {
      if (inHand[piece] === 0 || TWINS[piece]!.some((twin) => inHand[twin] === 1)) continue;
      for (const posed of POSED[piece]!) {
        const { offsets } = posed;
        for (let over = 0; over < offsets.length; over++) {
          const at = spot - offsets[over]!;
          let cell = 0;
          while (cell < offsets.length && free[at + offsets[cell]!] === 1) cell++;
          if (cell === offsets.length) fits.push({ posed, at });
        }
      }
    }
    return fits;
  }

  /** The share of a piece's outline that follows the edge of what is left to cover. */
  snugness({ posed, at }: Fit): number {
    let open = 0;
    for (const offset of posed.rim) open += this.free[at + offset]!;
    return 1 - open / posed.rim.length;
  }

  /** Lays a piece, or takes it back if it is laid. */
  toggle({ posed, at }: Fit): void {
    for (const offset of posed.offsets) this.free[at + offset]! ^= 1;
    this.inHand[posed.piece]! ^= 1;
  }

  /** One way to cover what is left, or null. */
  cover(): (Pose & { piece: PieceId; x: number; y: number })[] | null {
    if (!this.isBalanced) return null;
    if (this.isCovered) return [];
    for (const fit of this.fitsOver(this.tightestSpots()[0]!)) {
      this.toggle(fit);
      const rest = this.cover();
      this.toggle(fit);
      if (rest === null) continue;
      const { piece, pose } = fit.posed;
      return [
        { piece, ...pose, x: (fit.at % STRIDE) - MARGIN, y: Math.floor(fit.at / STRIDE) - MARGIN },
        ...rest,
      ];
    }
    return null;
  }
}
