import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { BYTECODE, compileBundle } from '../../bin/bundle.js';
import { countTilings } from '../../src/polyomino/solver.ts';
import { CLASSICS, rectangle } from '../../src/polyomino/testing/classics.ts';
import { jigsaw } from '../../src/polyomino/testing/jigsaw.ts';
import { BIN, tablee } from '../testing/tablee.ts';

const solve = (flags, puzzle) =>
  tablee(
    ['ubongo', 'solve', '-', ...flags.split(' ').filter(Boolean)],
    typeof puzzle === 'string' ? puzzle : JSON.stringify(puzzle),
  );
const json = (flags, puzzle) => JSON.parse(solve(`${flags} --json`, puzzle).stdout);
const MIRRORED = '.XX\nXX\n\nXX\n XX';
const ENDLESS = { board: rectangle(9, 10), pieces: CLASSICS.at(-1).pieces };

describe('ubongo solve', () => {
  it('draws a solution on the board as it was given, flipping only when asked', () => {
    expect(json('', '.###\n...#\n\n#\n\n#\n#\n#')).toEqual({ solvable: true, solution: ['.BBB', '...A'] });
    expect(json('--flip', MIRRORED)).toEqual({ solvable: true, solution: ['.AA', 'AA.'] });
    expect(json('--count', MIRRORED)).toMatchObject({ solvable: false, tilings: 0 });
  });

  it('counts', () => {
    expect(json('--count', CLASSICS[0])).toEqual({ solvable: true, tilings: 9356 });
    expect(solve('--count --lang fr', CLASSICS[0]).stdout).toBe('9\u202f356 solutions\n');
  });

  it('takes no solution for an answer, and says why', () => {
    expect(solve('', '###\n\n##')).toMatchObject({
      status: 0,
      stdout:
        'No solution. The board has an area of 3, and the pieces of 2.\n\n' +
        'The board, line 1, area 3:\n###\n\nPiece 1, line 3, area 2:\n##\n',
    });
    expect(solve('', MIRRORED).stdout).toMatch(/^No solution.*\n.*add --flip\.\n$/);
    expect(json('', MIRRORED).solvableWithFlip).toBe(true);
  });

  it('counts without turned and mirrored copies', () => {
    expect(json('--count --unique', CLASSICS[0])).toEqual({ solvable: true, tilings: 9356, unique: 2339 });
    expect(json('--unique', MIRRORED)).toMatchObject({ solvable: false, tilings: 0, unique: 0 });
  });

  it('says when it reads a file in an unusual way', () => {
    const [file, note] = ['##\n#\n\n##\n#\n\n###\n###\n', 'The drawing at line 7 is read as the board.'];
    expect(json('--count', file)).toEqual({ solvable: true, tilings: 2, notes: [note] });
    expect(solve('--count', file).stdout.replaceAll('\u00a0', ' ')).toBe(`${note}\n2 tilings\n`);
  });

  it('adds up a long count from its threads', () => {
    const puzzle = { board: rectangle(8, 8), pieces: [...CLASSICS[0].pieces, ['##', '##']], flip: true };
    // Dana Scott's problem with the square anywhere has 16,146 distinct solutions.
    expect(json('--count --threads 3', puzzle).tilings).toBe(8 * 16_146);
  });

  it('never passes off a count that ran out of time as whole', () => {
    const { status, stdout } = solve('--count --json --timeout 0,6', ENDLESS);
    expect([status, JSON.parse(stdout)]).toEqual([
      3,
      { solvable: expect.toBeOneOf([true, null]), stopped: 'timeout', atLeast: expect.any(Number) },
    ]);
    const lost = { board: rectangle(32, 32), pieces: jigsaw(rectangle(32, 32), 64, 1) };
    expect(solve('--timeout 0.1', lost)).toMatchObject({
      status: 3,
      stdout: 'Time is up. There may still be a solution.\n',
    });
  });

  it.each([1, 2])(
    'shows progress on a terminal, and says how far it came when cancelled, with --threads %i',
    async (threads) => {
      const terminal = ['--import', 'data:text/javascript,process.stderr.isTTY=true'];
      const child = spawn(process.execPath, [
        ...terminal,
        BIN,
        ...`ubongo solve - --count --lang en --timeout 60 --threads ${threads}`.split(' '),
      ]);
      child.stdin.end(JSON.stringify(ENDLESS));
      expect(String(await once(child.stderr, 'data'))).toMatch(/Solving .* \d+%/);
      // By then, a count on several threads has started them.
      await setTimeout(500);
      child.kill('SIGINT');
      expect(await Promise.all([text(child.stdout), once(child, 'exit')])).toEqual([
        expect.stringMatching(/^Cancelled/),
        [130, null],
      ]);
    },
  );

  it.each([
    ['', '##\n\n#?', 'Line 3: Piece 1 has both'],
    ['--timeout soon', MIRRORED, '--timeout takes a number'],
    ['', '#'.repeat(300_000), 'limit of 256 KB'],
  ])('refuses bad input %# in one line', (flags, input, cause) => {
    const { status, stdout, stderr } = solve(`${flags} --json`, input);
    expect([status, stdout, stderr.split('\n').length]).toEqual([2, '', 2]);
    expect(stderr).toContain(cause);
  });
});

it('deals the same 32 solvable cards for the same seed', () => {
  const deck = (...flags) => JSON.parse(tablee(['ubongo', 'deck', '--json', ...flags]).stdout);
  const { seed, cards } = deck();
  expect(deck('--seed', seed).cards).toEqual(cards);
  expect(deck('--seed', `${seed}!`).cards).not.toEqual(cards);
  expect(cards.map(({ easy, hard }) => [easy.pieces.length, hard.pieces.length])).toEqual(
    Array(32).fill([2, 3]),
  );
  for (const side of cards.flatMap(({ easy, hard }) => [easy, hard]))
    expect(countTilings(side).tilings).toBeGreaterThan(0);
});

describe('ubongo boards', () => {
  const boardsOf = (...flags) => JSON.parse(tablee(['ubongo', 'boards', '--json', ...flags]).stdout);

  it('deals the same 432 solvable puzzles for the same seed', () => {
    const { seed, boards } = boardsOf();
    expect(boardsOf('--seed', seed).boards).toEqual(boards);
    expect(boardsOf('--seed', `${seed}!`).boards).not.toEqual(boards);
    expect(
      boards.map(({ easy, hard }) => [easy, hard].map(({ lists }) => lists.map(({ length }) => length))),
    ).toEqual(Array(36).fill([Array(6).fill(3), Array(6).fill(4)]));
    for (const { board, lists } of boards.flatMap(({ easy, hard }) => [easy, hard]))
      for (const pieces of lists)
        expect(countTilings({ board, pieces, flip: true }).tilings).toBeGreaterThan(0);
  });

  it('draws each area, and its six lists, within 80 columns', () => {
    const [heading, ...lines] = tablee(['ubongo', 'boards', '--seed', 'picnic', '--lang', 'de']).stdout.split(
      '\n',
    );
    const { board } = boardsOf('--seed', 'picnic').boards[35].hard;
    const last = lines.slice(lines.indexOf('Tafel 36, schwere Seite') + 1);
    expect(heading).toContain('„picnic“');
    expect(last.slice(0, board.length)).toEqual(
      board.map((row) => row.replaceAll('#', '[]').replaceAll('.', '  ').trimEnd()),
    );
    expect(last.join().match(/(?<=Wurf )\d/g)).toEqual([...'123456']);
    // The area, and six lists that each cover it.
    expect(last.join().match(/\[]/g)).toHaveLength(7 * board.join().match(/#/g).length);
    expect(lines.filter((line) => line.length > 80)).toEqual([]);
  });
});

it('starts from bytecode that this Node accepts', () => {
  expect(compileBundle(readFileSync(BYTECODE)).cachedDataRejected).toBe(false);
});
