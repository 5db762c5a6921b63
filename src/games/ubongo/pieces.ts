import { flip, turn, type Shape } from '../../polyomino/shape.ts';

export const COLOURS = ['blue', 'green', 'red', 'yellow'] as const;
export type Colour = (typeof COLOURS)[number];

/**
 * A position in `ALL_PIECES`: 0 to 27 in the small box, and 28 to 39 in the big one. Records and puzzle ids hold it, so
 * the order never changes.
 */
export type PieceId = number;

export interface Piece {
  readonly id: PieceId;
  readonly colour: Colour;
  /** Seen with its colour up. */
  readonly shape: Shape;
}

// As recorded in github.com/m-kasahr/ubongo-utils, and not checked against a box.
const SHAPES: Readonly<Record<Colour, string>> = {
  blue: '#/# ##/.# #/#/# #./##/.# .#/.#/## ##./.#./.## .#/.#/.#/##',
  green: '#/# #/#/# #./##/#. #./#./##/.# .##/.#./##. #./##/## .#/.#/##/##',
  red: '#/# #/#/# .#/##/#. .#/.#/##/.# .#/.#/##/#. .#./.##/##. #./#./##/##',
  yellow: '## #/#/# ###/#.. #./#./#./## .#./###/#.. .#/##/.#/.# ###/.##',
};

/** The small box's pieces, which never flip. */
export const PIECES: readonly Piece[] = COLOURS.flatMap((colour) =>
  SHAPES[colour].split(' ').map((rows) => ({ colour, shape: rows.split('/') })),
).map((piece, id) => ({ id, ...piece }));

// The domino, the trominoes, the tetrominoes, and the L, P, Y and Z pentominoes. The colours are our own.
const BIG_SHAPES = {
  brown: '##',
  sky: '###',
  lime: '##/#.',
  pink: '####',
  red: '##/##',
  yellow: '###/.#.',
  teal: '###/#..',
  orange: '.##/##.',
  green: '####/#...',
  purple: '###/##.',
  blue: '####/.#..',
  grey: '##./.#./.##',
};

export type PieceColour = Colour | keyof typeof BIG_SHAPES;

/** A piece of either box. */
export interface AnyPiece extends Omit<Piece, 'colour'> {
  readonly colour: PieceColour;
}

/** The twelve that each player of the big box has. They may be flipped. */
export const BIG_PIECES: readonly AnyPiece[] = Object.entries(BIG_SHAPES).map(([colour, rows], i) => ({
  id: PIECES.length + i,
  colour: colour as PieceColour,
  shape: rows.split('/'),
}));

export const ALL_PIECES: readonly AnyPiece[] = [...PIECES, ...BIG_PIECES];

export const canFlip = (piece: PieceId): boolean => piece >= PIECES.length;

/** All the pieces of the box that this one comes from. */
export const boxPiecesOf = (piece: PieceId): readonly AnyPiece[] => (canFlip(piece) ? BIG_PIECES : PIECES);

export const TURNS = [0, 1, 2, 3] as const;

/** How a piece lies: flipped left to right or not, and then turned clockwise. */
export interface Pose {
  readonly turns: (typeof TURNS)[number];
  readonly flipped?: boolean;
}

export function shapeIn(piece: PieceId, { turns, flipped }: Pose): Shape {
  const { shape } = ALL_PIECES[piece]!;
  return turn(flipped ? flip(shape) : shape, turns);
}

const POSES = ALL_PIECES.map(({ id }) => {
  const turned = TURNS.map((turns): Pose => ({ turns }));
  const all = canFlip(id) ? [...turned, ...turned.map((pose) => ({ ...pose, flipped: true }))] : turned;
  const drawings = all.map((pose) => shapeIn(id, pose).join());
  return all.filter((_, i) => drawings.indexOf(drawings[i]!) === i);
});

/** The poses in which a piece looks different, the first of each look. */
export const posesOf = (piece: PieceId): readonly Pose[] => POSES[piece]!;
