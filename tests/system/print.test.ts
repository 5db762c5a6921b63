import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { loadCatalogue } from '../../src/i18n/load.ts';
import { printBox } from '../../src/print/box.ts';
import { makeBoards } from '../../src/games/ubongo-big/boards.ts';
import { makeDeck } from '../../src/games/ubongo/deck.ts';
import { findProgram } from '../testing/programs.ts';
import { BIN, tablee } from '../testing/tablee.ts';

const printIn = async (language, options) =>
  printBox({ ...options, language, texts: await loadCatalogue(language, 'print') });

const hasPoppler = findProgram('pdftoppm') !== undefined;
if (!hasPoppler) console.warn('Skipped: measuring the printed box needs pdftoppm, from Poppler.');

const PIXELS_PER_MM = 10;
const poppler = (program, args, input) => execFileSync(program, args, { input, maxBuffer: 1 << 26 });
const pagesOf = (pdf) =>
  String(poppler('pdftotext', ['-layout', '-', '-'], pdf))
    .split('\f')
    .slice(0, -1);

/** A page in black and white. `marks` gives the middle of each dark run along a line, in millimetres. */
function render(pdf, page) {
  const image = poppler('pdftoppm', ['-gray', '-r', '254', '-f', page, '-l', page, '-'].map(String), pdf);
  const [header, width, height] = /^P5\n(\d+) (\d+)\n255\n/.exec(image.toString('latin1', 0, 30));
  const grey = (x, y) => image[header.length + Math.floor(y) * width + Math.floor(x)];
  function runs(length, isDark) {
    const line = Array.from({ length }, (_, i) => (isDark(i) ? '#' : '.')).join('');
    return [...line.matchAll(/#+/g)].map(({ 0: run, index }) =>
      [index, index + run.length].map((i) => i / PIXELS_PER_MM),
    );
  }
  return {
    width: width / PIXELS_PER_MM,
    height: height / PIXELS_PER_MM,
    across: (y, below = 200) => runs(Number(width), (x) => grey(x, y * PIXELS_PER_MM) < below),
    down: (x) => runs(Number(height), (y) => grey(x * PIXELS_PER_MM, y) < 200),
  };
}
const middles = (runs) => runs.map(([from, to]) => (from + to) / 2);
const near = (values, within = 0.2) =>
  values.map((value) => expect.toSatisfy((found) => Math.abs(found - value) <= within, `near ${value}`));

describe.skipIf(!hasPoppler).each([
  ['a4', 11, 210, 297],
  ['letter', 11, 215.9, 279.4],
  ['a4', 8, 210, 297],
  ['letter', 17.5, 215.9, 279.4],
  ['a4', 30, 210, 297],
])('on %s with cells of %d mm', async (paper, cell, width, height) => {
  const pdf = await printIn('en', { seed: 'test', paper, cell });

  it('puts each hard side behind its easy side', () => {
    const [front, back] = [render(pdf, 3), render(pdf, 4)];
    expect([front.width, front.height]).toEqual(near([width, height]));
    const cuts = middles(front.across(6.5));
    expect(
      middles(back.across(6.5))
        .map((x) => width - x)
        .reverse(),
    ).toEqual(near(cuts));
    expect(middles(back.down(width - cuts[0] + 2.5)).slice(0, 2)).toEqual(near([9, 9 + 5 * cell + 8]));
    expect(middles(front.down(cuts[0] - 2.5)).slice(0, 2)).toEqual(near([9, 9 + 5 * cell + 8]));

    const pages = pagesOf(pdf);
    const names = (page) =>
      page
        .split('\n')
        .flatMap((line) => [line.match(/(Blue|Green|Red|Yellow) \d/g) ?? []])
        .filter((row) => row.length);
    const fronts = pages.flatMap((page, i) => (page.includes('Cards · easy') ? [i] : []));
    for (const i of fronts)
      expect([i % 2, names(pages[i + 1]).map((row) => row.reverse())]).toEqual([0, names(pages[i])]);
    expect(new Set(fronts.flatMap((i) => names(pages[i]).flat())).size).toBe(32);
  });

  it('gives each page of score sheets a leaf of its own', () => {
    const pages = pagesOf(pdf);
    const leaves = pages.flatMap((page, i) =>
      page.includes('Score sheets ·') ? [[i % 2, pages[i + 1]?.trim()]] : [],
    );
    expect(leaves).toEqual([
      [0, ''],
      [0, ''],
    ]);
  });

  it('has a true ruler, and pieces at the scale of the grids', () => {
    const cards = render(pdf, 3);
    expect(middles(cards.across(height - 10.5)).slice(0, 6)).toEqual(near([9, 19, 29, 39, 49, 59]));

    const { board } = makeDeck('test')[0].easy;
    const left = middles(cards.across(6.5))[0];
    const row = middles(cards.across(13 + ((5 - board.length) / 2 + 0.5) * cell));
    const lines = row.filter((x) => x > left + 27 && x < left + 29 + 5 * cell);
    expect(lines.at(-1) - lines[0]).toBeCloseTo(
      (board[0].lastIndexOf('#') + 1 - board[0].indexOf('#')) * cell,
      0,
    );

    const pages = pagesOf(pdf);
    const first = pages.findIndex((page) => page.includes('Pieces ·'));
    expect([first % 2, pages[first + 1].trim()]).toEqual([0, '']);
    // The first piece is the Z of five cells, whose top row has two. Its outline is 0.2 mm thick.
    expect(render(pdf, first + 1).across(9 + 0.05 * cell, 250)[0]).toEqual(near([8.9, 9.1 + 2 * cell]));
  });
});

describe.skipIf(!hasPoppler).each([
  ['a4', 11, 210],
  ['letter', 30, 215.9],
])('the big box on %s with cells of %d mm', async (paper, cell, width) => {
  const pdf = await printIn('en', { box: 'big', seed: 'test', paper, cell });
  const pages = pagesOf(pdf);
  const pagesWith = (caption) =>
    pages.flatMap((page, i) => (page.includes(`${caption} · Box “test”`) ? [i] : []));

  it('has 36 boards, each hard side behind its easy side', () => {
    const names = (page) =>
      page.split('\n').flatMap((line) => (line.includes('Board ') ? [line.match(/Board \d+/g)] : []));
    const fronts = pagesWith('Boards · easy side');
    for (const i of fronts)
      expect([i % 2, names(pages[i + 1]).map((row) => row.reverse())]).toEqual([0, names(pages[i])]);
    expect(new Set(fronts.flatMap((i) => names(pages[i]).flat())).size).toBe(36);
  });

  it('has grids and pieces of one scale, and each piece’s colour behind it', () => {
    const { board } = makeBoards('test')[0].easy;
    const boards = render(pdf, 3);
    const [left, right] = middles(boards.across(6.5));
    // The area lies below 56 mm of lists.
    const row = middles(boards.across(69 + ((5 - board.length) / 2 + 0.5) * cell));
    const lines = row.filter((x) => x > left + 3 && x < right - 3);
    expect(lines.at(-1) - lines[0]).toBeCloseTo(
      (board[0].lastIndexOf('#') + 1 - board[0].indexOf('#')) * cell,
      0,
    );

    // The first piece is the Z of five cells, whose top row has two.
    const [back] = pagesWith('Backs of the pieces');
    expect(back % 2).toBe(1);
    expect(render(pdf, back).across(9 + 0.5 * cell, 250)[0]).toEqual(near([8.9, 9.1 + 2 * cell]));
    expect(
      render(pdf, back + 1)
        .across(9 + 0.5 * cell, 250)
        .at(-1),
    ).toEqual(near([width - 10.5 - 2 * cell, width - 7.5]));
  });

  it('leaves the backs of the gems blank, and ends with every board’s solutions', () => {
    const [tokens] = pagesWith('Gems, pawns and die');
    expect([tokens % 2, pages[tokens + 1].trim()]).toEqual([0, '']);
    for (const page of pages.slice(-2)) expect(page).toMatch(/^\s*Solutions.*\b1\s+19\b.*\b18\s+36\b/s);
  });
});

it.skipIf(!hasPoppler)('prints the big box for --box big', () => {
  const pdf = execFileSync(process.execPath, [BIN, ...'print --box big --lang fr --out -'.split(' ')]);
  expect(pagesOf(pdf)[1]).toMatch(/Grand Ubongo.*en rangées.*dans un sac/s);
});

it.skipIf(!hasPoppler)('speaks French, and keeps any seed as text', async () => {
  const [first] = pagesOf(await printIn('fr', { seed: 'été) Tj \\ 🎲' }));
  expect(first).toMatch(/À imprimer pour jouer.*«\sété\) Tj \\ \?\s»/s);
});

it.skipIf(!hasPoppler).each([
  ['de', /Ausdrucken und spielen.*Grün.*11,5\smm breit.*Originalgröße.*„Straße“/s],
  ['nl', /Printen en spelen.*Groen.*11,5\smm breed.*ware grootte.*‘Straße’/s],
])('speaks %s, with its letters, its quotes and its decimal comma', async (language, expected) => {
  expect(pagesOf(await printIn(language, { seed: 'Straße', cell: 11.5 }))[0]).toMatch(expected);
});

it.each([
  ['--out -  --cell 40', '--cell takes a number from 8 to 30'],
  ['--out - --paper a3', '--paper takes a4 or letter'],
  ['--out - --box huge', '--box takes small or big'],
  ['--out nowhere/box.pdf', 'nowhere/box.pdf: no such file or folder'],
  ['--seed x', '--out'],
])('refuses “print %s”', (line, cause) => {
  expect(tablee(['print', ...line.split(/ +/)])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
