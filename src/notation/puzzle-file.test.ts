import fc from 'fast-check';
import { expect, it } from 'vitest';
import { countTilings } from '../polyomino/solver.ts';
import { rectangle } from '../polyomino/testing/classics.ts';
import { jigsaw } from '../polyomino/testing/jigsaw.ts';
import { InputError } from './input-error.ts';
import { makePuzzle, MAX_PUZZLE_FILE_BYTES, parsePuzzle } from './puzzle-file.ts';

const PUZZLE = {
  board: ['.###', '##.#', '###.'],
  pieces: [['.#', '##', '#.'], ['##'], ['##', '.#']],
  flip: false,
};
const draw = ({ board, pieces }) => [board, ...pieces].map((rows) => rows.join('\n')).join('\n\n');
const CLEAN = draw(PUZZLE);
const eachLine = (change) => CLEAN.split('\n').map(change).join('\n');
const sheet = (separator) =>
  eachLine((row) => [...row.padEnd(4, '.')].map((c) => (c === '#' ? 'x' : '')).join(separator));

it.each(
  Object.entries({
    'a clean drawing': CLEAN,
    'X and spaces': CLEAN.replaceAll('#', 'X').replaceAll('.', ' '),
    'no-break spaces': CLEAN.replaceAll('.', '\u00a0'),
    'either case': CLEAN.replaceAll('##', 'Xx').replaceAll('#', 'x'),
    'a letter for each piece': draw({
      ...PUZZLE,
      pieces: PUZZLE.pieces.map((rows, i) => rows.map((row) => row.replaceAll('#', 'ABC'[i]))),
    }),
    emoji: CLEAN.replaceAll('#', '🟦').replaceAll('.', '⬜\ufe0f'),
    'ones and zeros': CLEAN.replaceAll('#', '1').replaceAll('.', '0'),
    'short rows': CLEAN.replace(/\.+$/gm, ''),
    'trailing spaces': eachLine((row) => `${row} \t `),
    indentation: eachLine((row) => `    ${row}`),
    'indentation by a tab': eachLine((row) => `\t${row}`),
    'spaced marks': eachLine((row) => [...row].join(' ')),
    'more empty lines': `\n \n${CLEAN.replaceAll('\n\n', '\n\n \n')}\n\n`,
    'German labels': `Fläche:\n${CLEAN.replaceAll('\n\n', '\nTeil 2\n')}`,
    'Dutch labels': `# vlak\n${CLEAN.replaceAll('\n\n', '\n# stuk A\n')}`,
    labels: `Board:\n${CLEAN.replaceAll('\n\n', '\nPièce 1 :\n')}`,
    'CRLF and a byte-order mark': `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`,
    'UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
    'a sheet with tabs': sheet('\t'),
    'a sheet with semicolons': sheet(';'),
    'a column of quoted rows': eachLine((row) => `"${row}",,`),
    'a code fence': `\`\`\`\n${CLEAN}\n\`\`\``,
    JSON: makePuzzle(PUZZLE),
    'JSON in a code fence, with a comment': `\`\`\`json\n// Mine\n${makePuzzle(PUZZLE)}\`\`\`\n`,
    'JSON with other fields and no flip': JSON.stringify({
      name: [1],
      pieces: PUZZLE.pieces,
      board: PUZZLE.board,
    }),
    'JSON with X, spaces and short rows': JSON.stringify(PUZZLE)
      .replaceAll('#', 'X')
      .replaceAll('."', '"')
      .replaceAll('.', ' '),
    'JSON with no-break spaces': makePuzzle(PUZZLE).replaceAll(' ', '\u00a0'),
  }),
)('reads %s', (_, input) => expect(parsePuzzle(input)).toEqual(PUZZLE));

it.each([
  ['', 'The file has no board'],
  ['##\n##', 'The file has no piece'],
  ['##\n#o\n\n##', 'Line 2: The board has both “#” and “o”'],
  ['##\n\n\x1b', 'Line 3: Piece 1 has a character that cannot be read'],
  ['##\n\n#\n\n..', 'Line 5: Piece 2 has no cell'],
  ['####\n\n##\n..##', 'Line 3: Piece 1 is in several parts'],
  ['# #\n# #\n\n#\n#\n\n#\n#', 'Line 1: These spaces may be holes'],
  ['###\n\t##\n\n#', 'Line 1: With tabs'],
  [`#\n${'#'.repeat(33)}\n\n#`, 'Line 2: The board is larger than 32 × 32'],
  [`${'#\n'.repeat(33)}\n#`, 'Line 33: The board is larger than 32 × 32'],
  ['#\n\n'.repeat(66), 'Line 131: A puzzle has at most 64 pieces'],
  ['#'.repeat(MAX_PUZZLE_FILE_BYTES + 1), 'limit of 256 KB'],
  ['{"board": ["#"],\n"pieces": [["#"],,]}', 'Line 2: This is not valid JSON'],
  [
    '/* Two\nlines */ {"board": ["#"], "pieces": [\n[[0, 0]],\n[[0, 2], [0, 2]]]}',
    'Line 4: Piece 2 must be a list of rows',
  ],
  ['{"board": ["#"], "pieces": [\n[[0, 0], [0, 9000000000]]]}', 'Line 2: Piece 1 is larger than 32 × 32'],
  [
    '{"board": ["#"], "pieces": [\n{"shape": ["#"], "count": 1.5}]}',
    'Line 2: Piece 1 has a count that is not a whole number',
  ],
  ['# Mine\n\n###\n\nx65\n#', 'Line 6: A puzzle has at most 64 pieces'],
  ['// Mine\n; all mine\n###\n\n##\n..#', 'Line 5: Piece 1 is in several parts'],
  [`{"board": ${'['.repeat(99)}`, 'nested more than 32'],
  ['[{"board": ["#"]}]', 'Line 1: A puzzle in JSON is one object'],
  ['Mine\n{"board": ["#"]}', 'Line 1: This is not valid JSON'],
  ['{"board": ["#"]}', '"pieces" must be a list of shapes'],
  ['{"pieces": [["#"]]}', 'The board must be a list of rows'],
  ['{"board": ["#"],\n"pieces": ["#"]}', 'Line 2: Piece 1 must be a list of rows'],
  ['{"board": ["#"], "pieces": [["#"]],\n"flip": "no"}', 'Line 2: "flip" must be true or false'],
  ['{"board": ["#"], "pieces": [\n["#"],\n["#",\n"#?"]]}', 'Line 4: Piece 2 has both'],
])('names the cause and the line of fault %#', (input, cause) =>
  expect(() => parsePuzzle(input)).toThrow(cause),
);

it('reads back what it writes, and any drawing of it', () => {
  const size = fc.integer({ min: 1, max: 12 });
  fc.assert(
    fc.property(
      size,
      size,
      size,
      fc.boolean(),
      fc.constantFrom(...'#XO*@█0'),
      (height, width, count, flip, mark) => {
        const board = rectangle(height, width);
        const puzzle = { board, pieces: jigsaw(board, count, count), flip };
        expect(parsePuzzle(makePuzzle(puzzle))).toEqual(puzzle);
        const drawing = draw(puzzle).replaceAll('#', mark).replaceAll('.', ' ');
        expect(parsePuzzle(drawing)).toEqual({ ...puzzle, flip: false });
      },
    ),
    { seed: 8 },
  );
});

it('gives a puzzle that the solver takes, or an InputError, whatever is done to a file', () => {
  const edit = fc.tuple(
    fc.nat(120),
    fc.nat(4),
    fc.string({ unit: fc.constantFrom(...'#.X \t\n\r,;"[]{}:01\0\u00a0🟦'), maxLength: 4 }),
  );
  const damaged = fc
    .tuple(fc.constantFrom(CLEAN, makePuzzle(PUZZLE), sheet(',')), fc.array(edit, { maxLength: 4 }))
    .map(([text, edits]) =>
      edits.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), text),
    );
  const json = fc
    .record({ board: fc.jsonValue(), pieces: fc.jsonValue() })
    .map((value) => JSON.stringify(value));
  fc.assert(
    fc.property(fc.oneof(damaged, damaged, json, fc.uint8Array()), (input) => {
      try {
        expect(countTilings(parsePuzzle(input)).complete).toBe(true);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        expect(error.message).not.toMatch(/\p{Cc}/u);
      }
    }),
    { seed: 8, numRuns: 4000 },
  );
});

it.each([' ', '\n', '#\n', '#\n\n', '# ', ',', '"', '\t#'])('refuses the largest file of %j', (unit) => {
  const input = `${unit.repeat(MAX_PUZZLE_FILE_BYTES / unit.length - 1)}#`;
  expect(() => parsePuzzle(input)).toThrow(InputError);
});
