// Puzzles whose counts are in the literature. A published count of distinct solutions is multiplied here by the
// board's symmetries.
const shapes = (text: string) => text.split(' ').map((rows) => rows.split('/'));

export const rectangle = (height: number, width: number) => Array<string>(height).fill('#'.repeat(width));

const CHIRAL = shapes('.##/##./.#. ####/#... ##../.### ###/##. ####/.#.. ##./.#./.##');
export const PENTOMINOES = [
  ...CHIRAL,
  ...shapes('##### ###/.#./.#. #.#/### #../#../### #../##./.## .#./###/.#.'),
];
const MIRRORED = CHIRAL.map((shape) => shape.toReversed());

const pentominoes = (name: string, board: string[], tilings: number) => ({
  name: `pentominoes-${name}`,
  board,
  pieces: PENTOMINOES,
  flip: true,
  tilings,
});

export const CLASSICS = [
  pentominoes('6x10', rectangle(6, 10), 4 * 2339),
  pentominoes('5x12', rectangle(5, 12), 4 * 1010),
  pentominoes('4x15', rectangle(4, 15), 4 * 368),
  pentominoes('3x20', rectangle(3, 20), 4 * 2),
  pentominoes('8x8-centre-hole', rectangle(8, 8).fill('###..###', 3, 5), 8 * 65),
  {
    name: 'one-sided-pentominoes-3x30',
    board: rectangle(3, 30),
    pieces: [...PENTOMINOES, ...MIRRORED],
    flip: false,
    tilings: 4 * 46,
  },
];
