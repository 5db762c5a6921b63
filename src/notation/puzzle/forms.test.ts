import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sharedCase } from '../../../tests/testing/cases.ts';
import { cellsOf, shapeOf } from '../../polyomino/shape.ts';
import { countTilings } from '../../polyomino/solver.ts';
import { CLASSICS, rectangle } from '../../polyomino/testing/classics.ts';
import { jigsaw } from '../../polyomino/testing/jigsaw.ts';
import { InputError } from '../input-error.ts';
import { parsePuzzle, readPuzzle } from '../puzzle-file.ts';

const LETTERS = 'FILNPTUVWYZABCDE';
const plain = (shape) => shape.join('\n');
const inLetter = (shape, i) => shape.map((row) => row.replaceAll('#', LETTERS[i]));
/** Dots for its cells, and a hole beside its first row. */
const dotted = (board, hole) => board.map((row, y) => `${row.replaceAll('#', '.')}${y === 0 ? hole : ''}`);
const apart = (...shapes) => shapes.flat().join('\n\n');
const bits = (shape) => shape.map((row) => [...row].map((mark) => Number(mark === '#')));

function across(shapes, gap = '  ') {
  const height = Math.max(...shapes.map(({ length }) => length));
  const row = (y) =>
    shapes.map((shape) => (shape[y] ?? '').replaceAll('.', ' ').padEnd(shape[0].length)).join(gap);
  return Array.from({ length: height }, (_, y) => row(y)).join('\n');
}

/** Each different drawing once, with its number of copies. */
const counted = (pieces) =>
  [...new Set(pieces.map(plain))].map((piece) => [
    piece,
    pieces.filter((one) => plain(one) === piece).length,
  ]);

/** Ways to write any puzzle. */
const FORMS = {
  'side by side': ({ board, pieces }) => apart(plain(board), across(pieces)),
  'side by side, in letters': ({ board, pieces }) => apart(plain(board), across(pieces.map(inLetter), ' ')),
  // Upright bars with tabs between are a spreadsheet's cells.
  'side by side, parted by tabs': ({ board, pieces }) =>
    pieces.every(([row]) => row.length === 1)
      ? apart(plain(board), across(pieces))
      : apart(plain(board), across(pieces, ' | ').replaceAll(' | ', '\t')),
  'in two rows of pieces': ({ board, pieces }) =>
    apart(plain(board), across(pieces.slice(0, 2)), across(pieces.slice(2))),
  'side by side, under their names': ({ board, pieces }) =>
    apart(plain(board), across(pieces.map((piece, i) => [LETTERS[i].padEnd(piece[0].length), ...piece]))),
  'with the board last': ({ board, pieces }) => apart(pieces.map(plain), plain(board)),
  'side by side, with the board last': ({ board, pieces }) => apart(across(pieces), plain(board)),
  'with a labelled board among the pieces': ({ board, pieces }) =>
    apart(plain(pieces[0]), `Board:\n${plain(board)}`, pieces.slice(1).map(plain)),
  'with a title': ({ board, pieces }) => apart(`My puzzle (2 stars)\n${plain(board)}`, pieces.map(plain)),
  'under headings in brackets': ({ board, pieces }) =>
    `[Board]\n${plain(board)}\n[Pieces]\n${apart(pieces.map(plain))}`,
  'with comments above': ({ board, pieces }) =>
    apart(
      `# ${board[0].length}x${board.length}, from a book\n# see page 12\n${plain(board)}`,
      pieces.map((piece) => `// next\n${plain(piece)}`),
    ),
  'with comments below': ({ board, pieces }) =>
    apart([board, ...pieces].map((shape) => `${plain(shape)}\n; the end`)),
  'with comments instead of empty lines': ({ board, pieces }) =>
    [board, ...pieces].map((shape) => `% another one\n${plain(shape)}`).join('\n'),
  'with comments after rows': ({ board, pieces }) =>
    apart([board, ...pieces].map((shape) => plain(shape.with(0, `${shape[0]}  # top row`)))),
  'with a comment inside each shape': ({ board, pieces }) =>
    apart([board, ...pieces].map((shape) => plain(shape.toSpliced(1, 0, '# then this')))),
  'with rules between shapes': ({ board, pieces }) => [board, ...pieces].map(plain).join('\n-----\n'),
  'with counts above': ({ board, pieces }) =>
    apart(
      plain(board),
      counted(pieces).map(([piece, count]) => `x${count}\n${piece}`),
    ),
  'with counts below': ({ board, pieces }) =>
    apart(
      plain(board),
      counted(pieces).map(([piece, count]) => `${piece}\n${count} ×`),
    ),
  'with counts beside': ({ board, pieces }) =>
    apart(
      plain(board),
      counted(pieces).map(([piece, count]) => piece.replace(/$/m, `  *${count}`)),
    ),
  'with counts in labels': ({ board, pieces }) =>
    apart(
      plain(board),
      counted(pieces).map(([piece, count], i) => `Piece ${i + 1} (x${count}):\n${piece}`),
    ),
  'with counts in words': ({ board, pieces }) =>
    apart(
      plain(board),
      counted(pieces).map(([piece, count]) => `copies: ${count}\n${piece}`),
    ),
  'with names': ({ board, pieces }) =>
    apart(
      plain(board),
      pieces.map((piece, i) => `${LETTERS[i]}\n${plain(piece)}`),
    ),
  'with numbers for names': ({ board, pieces }) =>
    apart(
      plain(board),
      pieces.map((piece, i) => `${i + 1}\n${plain(piece)}`),
    ),
  'with names in the letters that draw them': ({ board, pieces }) =>
    apart(
      plain(board),
      pieces.map((piece, i) => `${LETTERS[i]}\n${plain(inLetter(piece, i))}`),
    ),
  'with names before their first rows': ({ board, pieces }) =>
    apart(
      plain(board),
      pieces.map((piece, i) => `${LETTERS[i]}: ${piece.join('\n   ')}`),
    ),
  'with counts below, and no empty lines': ({ board, pieces }) =>
    apart(
      plain(board),
      counted(pieces)
        .map(([piece, count]) => `${piece}\nx${count}`)
        .join('\n'),
    ),
  'with counts after numbered labels': ({ board, pieces }) =>
    apart(
      plain(board),
      counted(pieces).map(([piece, count], i) => `Piece ${i + 1} x${count}\n${piece}`),
    ),
  'as JSON in which each piece has its own digit': ({ board, pieces }) =>
    JSON.stringify({
      board: bits(board),
      pieces: pieces.map((piece, i) => bits(piece).map((row) => [...row, 0, 0].map((bit) => bit * (i + 1)))),
    }),
  'with sizes': ({ board, pieces }) =>
    apart([board, ...pieces].map((shape) => `${shape[0].length} ${shape.length}\n${plain(shape)}`)),
  'with a square crossed out': ({ board, pieces }) =>
    apart(plain(board.map((row, y) => `${row}${y === 0 ? 'X' : ''}`)), pieces.map(plain)),
  'with o for no cell': ({ board, pieces }) =>
    apart([board, ...pieces].map((shape) => plain(shape).replaceAll('#', 'x').replaceAll('.', 'o'))),
  'with a board of dots': ({ board, pieces }) => apart(plain(board).replaceAll('#', '.'), pieces.map(plain)),
  'with a board of zeros': ({ board, pieces }) =>
    apart(
      plain(board).replaceAll('#', '0'),
      pieces.map((piece) => plain(bits(piece).map((row) => row.join('')))),
    ),
  'with holes in a board of dots': ({ board, pieces }) => apart(plain(dotted(board, '#')), pieces.map(plain)),
  'with a board of dots last': ({ board, pieces }) => apart(pieces.map(plain), plain(dotted(board, 'X'))),
  'with a board of white squares': ({ board, pieces }) =>
    apart(plain(dotted(board, '⬛')).replaceAll('.', '⬜\ufe0f'), pieces.map(plain)),
  'as JSON with a board of dots': ({ board, pieces }) =>
    JSON.stringify({ board: dotted(board, '#'), pieces }),
  'side by side, with nothing but tabs where a piece has ended': ({ board, pieces }) =>
    apart(
      plain(board),
      across(pieces, pieces.every(([row]) => row.length === 1) ? '  ' : '\t').replace(/ +\t/g, '\t'),
    ),
  'with a name that is also the mark of every piece': ({ board, pieces }) =>
    apart(
      plain(board),
      pieces.map((piece, i) => `${'FXLTPNU'[i]}\n${plain(piece).replaceAll('#', 'X')}`),
    ),
  'in 0 and 1, with numbers for names': ({ board, pieces }) =>
    apart(
      [board, ...pieces].map(
        (shape, i) => `${i || 'Board'}\n${plain(bits(shape).map((row) => row.join('')))}`,
      ),
    ),
  'side by side, under their names and then their counts': ({ board, pieces }) =>
    apart(
      plain(board),
      across(
        counted(pieces).map(([piece, count], i) =>
          ['FXLTPNU'[i], `x${count}`, ...piece.split('\n')].map((row) => row.padEnd(7)),
        ),
      ),
    ),
  'in X, with words for names': ({ board, pieces }) =>
    apart(
      plain(board),
      pieces.map((piece) => `blue\n${plain(piece).replaceAll('#', 'X')}`),
    ),
  'as JSON of 0 and 1': ({ board, pieces }) =>
    JSON.stringify({ board: bits(board), pieces: pieces.map(bits) }, null, 1),
  'as JSON of pairs': ({ board, pieces }) =>
    JSON.stringify({
      board,
      pieces: pieces.map((piece) => cellsOf(piece).map(({ x, y }) => [x - 3, y + 2])),
    }),
  'as JSON of named cells': ({ board, pieces }) =>
    JSON.stringify({
      board: cellsOf(board),
      pieces: pieces.map((piece) => cellsOf(piece).map(({ x, y }) => ({ row: y, col: x }))),
    }),
  'as JSON with names and counts': ({ board, pieces }) =>
    JSON.stringify({
      board: { width: board[0].length, height: board.length },
      pieces: Object.fromEntries(
        counted(pieces).map(([piece, count], i) => [LETTERS[i], { shape: piece.split('\n'), count }]),
      ),
    }),
  'as JSON with comments and trailing commas': ({ board, pieces }) =>
    `{ /* "a" */ "board": ${JSON.stringify(board)}, // b\n"pieces": [\n${pieces.map((piece) => `${JSON.stringify(piece)},\n`).join('')}],\n}`,
};

const SAVINGS = [(text) => text, (text) => `\ufeff${text.replace(/$/gm, '  ').replaceAll('\n', '\r\n')}`];

const essence = ({ board, pieces }) => [
  shapeOf(cellsOf(board)),
  pieces.map((piece) => plain(shapeOf(cellsOf(piece)))).sort(),
];

const puzzles = fc
  .tuple(
    fc.integer({ min: 3, max: 6 }),
    fc.integer({ min: 3, max: 6 }),
    fc.integer({ min: 3, max: 7 }),
    fc.nat(),
  )
  .map(([height, width, count, seed]) => ({
    board: rectangle(height, width),
    pieces: jigsaw(rectangle(height, width), count, seed),
  }));

it.each(Object.keys(FORMS))('reads any puzzle written %s, however it is saved', (form) => {
  fc.assert(
    fc.property(puzzles, fc.constantFrom(...SAVINGS), (puzzle, save) => {
      expect(essence(parsePuzzle(save(FORMS[form](puzzle))))).toEqual(essence(puzzle));
    }),
    { seed: 18, numRuns: 150 },
  );
});

it('gives a puzzle that the solver takes, or an InputError, whatever is done to a file of any form', () => {
  const edit = fc.tuple(
    fc.nat(200),
    fc.nat(3),
    fc.string({ unit: fc.constantFrom(...'#.Xx×AB012 \t\n;/|(),"[]{}:\0🟦İ'), maxLength: 3 }),
  );
  fc.assert(
    fc.property(
      puzzles,
      fc.constantFrom(...Object.values(FORMS)),
      fc.array(edit, { minLength: 1, maxLength: 4 }),
      (puzzle, form, edits) => {
        const text = edits.reduce(
          (now, [at, cut, put]) => now.slice(0, at % now.length) + put + now.slice((at % now.length) + cut),
          form(puzzle),
        );
        try {
          const { puzzle: read, shapes } = readPuzzle(text);
          expect(countTilings(read).complete).toBe(true);
          expect(shapes.filter(({ line }) => line < 1 || line > text.split('\n').length)).toEqual([]);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          expect(error.message).not.toMatch(/\p{Cc}|undefined/u);
        }
      },
    ),
    { seed: 18, numRuns: 4000 },
  );
});

it.each(sharedCase('puzzle-files.json')?.files ?? [])('counts the tilings of $shows', ({ text, tilings }) => {
  for (const save of SAVINGS) expect(countTilings(parsePuzzle(save(text))).tilings).toBe(tilings);
});

it.each([
  ['names after first rows', '###\n###\n\n##  red\n#\n\n##  blue\n#'],
  ['numbers before first rows', '###\n###\n\n1. ##\n   #\n2. ##\n   #'],
  ['numbers after #', '###\n###\n\n#1\n##\n#\n\n#2\n##\n#'],
  ['a count in brackets after a row', '###\n###\n\n##\n#. (2)'],
  ['a count after an empty line', '###\n###\n\n##\n#\n\nx2'],
  ['a comment that seems to hold a count', '###\n###\n\n# takes 2x as long\n##\n#\n\n##\n#'],
  ['a name that seems a count', '###\n###\n\nX3\n##\n#\n\nV3\n##\n#'],
  ['a name in the board’s letter', 'XXX\nXXX\n\nX\nXX\nX\n\nV\nVV\nV'],
  ['pieces side by side in digits', '###\n###\n\n11 22\n1  2'],
  ['an empty line of comment', '# Two corners\n#\n# by me\n###\n###\n\n##\n#\n\n##\n#'],
  ['a framed title', '########\n# Mine #\n########\n\n###\n###\n\n##\n#\n\n##\n#'],
  ['a wall round the board', '#####\n#...#\n#...#\n#####\n\n##\n#\n\n##\n#'],
  ['a board given by its size', 'Board: 3 x 2\n\nx2\n##\n#'],
  ['tabs that pad the shorter row', '###\n###\n\n..##\t##\n..#\t\t#'],
  ['texts of 0 and 1 in JSON', '{"board": ["000","000"], "pieces": [["11","10"],["##","#"]]}'],
  [
    'a pattern beside a size',
    '{"board": ["###","###"], "pieces": [{"width": 2, "height": 2, "pattern": "##\\n#", "count": 2}]}',
  ],
  ['names with double letters', '###\n###\n\nell\n##\n#\n\n#vee\n##\n#'],
  ['a piece that is commented out', '###\n###\n\n##\n#\n\n; ##\n% .#\n\n##\n#'],
  ['a title in brackets', '[Puzzle no. 3]\n###\n###\n\n##\n#\n\n##\n#'],
  ['a count after a name', '###\n###\n\nLx2\n##\n#'],
  ['a count before a name', '###\n###\n\n2xL\n##\n#'],
  ['a count beside a number', '###\n###\n\n2 copies of shape 1\n##\n#'],
  ['the board’s size last', 'x2\n##\n#\n\nBoard: 3 x 2'],
  ['counts between names and pieces in their letter', '###\n###\n\nL\nx2\nLL\nL'],
  ['names side by side, of which one is the board’s mark', 'XXX\nXXX\n\nV   X\nXX  XX\nX   X'],
  ['numbers above pieces side by side in 0 and 1', '111\n111\n\n1   2\n11  11\n10  10'],
  ['rows of marks in JSON', '{"board": [["#","#","#"],["#","#","#"]], "pieces": [["##","#"],["##","#"]]}'],
  [
    'pieces with sizes in JSON',
    '{"board": ["###","###"], "pieces": [{"width": 2, "height": 2, "data": [[1,1],[1,0]], "amount": 2}]}',
  ],
])('reads two corners from a file with %s', (_, text) => {
  for (const save of SAVINGS)
    expect(essence(parsePuzzle(save(text)))).toEqual([
      ['###', '###'],
      ['##\n#.', '##\n#.'],
    ]);
});

it.each([
  [
    'holes beside a size',
    '{"board": {"width": 2, "height": 1, "holes": [[0, 0]]}, "pieces": [["##"]]}',
    'The board must be',
  ],
  [
    'a drawing beside a size',
    '{"board": ["##","##"], "pieces": [{"width": 2, "height": 2, "art": "##/#."}]}',
    'Piece 1 must be',
  ],
  ['cubes', '{"board": ["##"], "pieces": [[{"x": 0, "y": 0}, {"x": 1, "y": 0, "z": 1}]]}', 'Piece 1 must be'],
  [
    'a repeated pair',
    '{"board": ["###"], "pieces": [[[0,0],[0,1],[0,1]], [[0,0],[0,1],[0,2]]]}',
    'Piece 1 must be',
  ],
  ['spaces that may part cells or pieces', '###\n###\n\n# #\n#\n\n# #\n#', 'two ways'],
  ['a count that may be for either of two pieces', '###\n###\n###\n\n##\n#\nx2\n###', 'two ways'],
  ['pieces and no board', '## ## ##', 'do not add up'],
])('refuses %s, rather than solve another puzzle', (_, text, cause) =>
  expect(() => parsePuzzle(text)).toThrow(cause),
);

describe('the choice of a reading', () => {
  it.each([
    ['##\n\n#\n\n#', []],
    ['# two cells\n##\n\n#\n\n#', []],
    ['Mine\n##\n\n#\n\n#', ['Text such as that on line 1 is left out.']],
    ['##  #  #', ['The drawing at line 1 is read as the board and its pieces, side by side.']],
    ['##\n\n#  #', ['The drawing at line 3 is read as pieces side by side.']],
    ['#\n\n#\n\n##', ['The drawing at line 5 is read as the board.']],
    ['##\n#X\n\nx3\n#', ['“X” on line 2 is read as no cell.', 'Line 4 is read as a number of copies.']],
  ])('says what is unusual in %j', (text, notes) =>
    expect(readPuzzle(text).notes.map(({ en }) => en)).toEqual(notes),
  );

  it('keeps the plain reading where its areas add up, though a first row could be a name', () => {
    expect(parsePuzzle('####\n\nL\nLL\nL').pieces).toEqual([['#.', '##', '#.']]);
  });

  it('keeps a plain file whose areas do not add up, with each shape’s area and line', () => {
    expect(readPuzzle('XXX\n\nX\nXXX\n\n\nX')).toMatchObject({
      shapes: [
        { area: 3, line: 1 },
        { area: 4, line: 3 },
        { area: 1, line: 7 },
      ],
      notes: [],
    });
  });

  it.each([
    [
      'a lone letter under a label for a name',
      'Board\n##\n\nPiece 1:\nA\n\nPiece 2:\n#\n\nPiece 3:\n#',
      [2, 1, 1, 1],
    ],
    ['the top of one piece for the only name', '###\n\nA\nA\n\nBB', [3, 2, 2]],
  ])('does not take %s, though the areas would then add up', (_, text, areas) =>
    expect(readPuzzle(text).shapes.map(({ area }) => area)).toEqual(areas),
  );

  it('reads a small board and its pieces in JSON each in its own way', () => {
    const text = '{"board": [[1,1],[1,0]], "pieces": [[[0,0],[0,1],[1,0]]]}';
    expect(parsePuzzle(text)).toMatchObject({ board: ['##', '#.'], pieces: [['##', '#.']] });
  });

  it('takes no piece on a grid of dots for the board', () => {
    const text = '# Mine\n####\n####\n\n....\n###.\n#...\n....\n\n....\n###.\n#...\n....';
    expect(parsePuzzle(text).board).toEqual(['####', '####']);
  });

  it('finds a board in two parts after its pieces', () => {
    expect(parsePuzzle('##\n#\n\n#\n\n##\n\n##.#\n##.#').board).toEqual(['##.#', '##.#']);
  });

  it('gives a count between two pieces to the one that makes the areas add up', () => {
    expect(readPuzzle('####\n####\n\n##\n#\nx2\n##').shapes.map(({ area }) => area)).toEqual([8, 3, 3, 2]);
  });

  it('takes no cross before a dot for a name', () => {
    expect(parsePuzzle('X...\n..X.\n\n###\n\n##\n#').board).toEqual(['.###', '##.#']);
    expect(parsePuzzle('X.##\n####\n\n###\n\n##\n#').board).toEqual(['..##', '####']);
  });

  it('takes no piece with a count for the board', () => {
    expect(parsePuzzle('x2\n##\n#\n\n##\n\nX...\n..\n...').board).toEqual(['.###', '##..', '###.']);
  });

  it('names both readings where two fit and differ', () => {
    expect(() => parsePuzzle('###X\nXX..\n\n##\n\n#')).toThrow(
      /two ways.*\(1\) “#” on line 1 is read as no cell.*\(2\) “X” on line 1/,
    );
  });

  it('asks which number of a pair is the row only where that changes the puzzle', () => {
    const text = JSON.stringify({
      board: ['#..', '###'],
      pieces: [
        [
          [0, 0],
          [0, 1],
          [1, 1],
          [2, 1],
        ],
      ],
    });
    expect(() => parsePuzzle(text)).toThrow(/\[column, row\].*\[row, column\]/);
    expect(countTilings(readPuzzle(text, { flip: true }).puzzle).tilings).toBe(1);
  });

  it('does not take a long row of pieces for a board that is too large', () => {
    const row = across(CLASSICS[0].pieces);
    expect(parsePuzzle(apart(row, plain(CLASSICS[0].board))).pieces).toHaveLength(12);
    expect(readPuzzle(apart(plain(rectangle(5, 10)), row)).shapes.map(({ area }) => area)).toEqual([
      50,
      ...Array(12).fill(5),
    ]);
    expect(() => parsePuzzle(apart(row, plain(rectangle(5, 10))))).toThrow(
      /^The areas do not add up.*area of 50 \(line \d\), and the 12.pieces of 5 \(line 1\)/,
    );
  });
});
