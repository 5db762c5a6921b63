// Plays Ubongo as a person does, knowing only what the page says to a screen reader, and where things are drawn.
import type { Locator, Page } from 'playwright-core';
import { cellsOf, shapeOf, turn } from '../../../src/polyomino/shape.ts';
import { cellsUnder, solutionOf, type Placement } from '../../../src/games/ubongo/card.ts';
import { ALL_PIECES, canFlip, PIECES, shapeIn, TURNS } from '../../../src/games/ubongo/pieces.ts';
import { button, styled } from './browsing.ts';
import { centreOf, fingers, type Point } from './fingers.ts';

type Way = 'mouse' | 'touch' | 'taps' | 'keys';

const LETTERS = ['IVISLZL', 'IITNZPP', 'IISYNFP', 'IILLFYP', 'IIVIOTLSLPYZ'].join('');
export function pieceName(id: number) {
  const { colour, shape } = ALL_PIECES[id];
  return `${colour === 'sky' ? 'light blue' : colour} ${LETTERS[id]} of ${cellsOf(shape).length} squares`;
}

export const cellsIn = (text: string) =>
  [...text.matchAll(/row (\d+), columns? ([\d ]+)/g)].flatMap(([, row, columns]) =>
    columns
      .trim()
      .split(' ')
      .map((column) => ({ x: Number(column) - 1, y: Number(row) - 1 })),
  );

/** The mat of a player, or the only one. */
export const matOf = (page: Page, name = ' ') =>
  page.locator(`${styled('mat', 'mat')}[aria-label*="${name}"]`);
export const loose = (mat: Locator, piece: number) => mat.locator(`[data-piece="${piece}"]`);
export const shoutsOn = (within: Page | Locator) => within.locator(styled('shout', 'shout'));
export const flipButton = (mat: Locator, piece: number) =>
  mat.getByRole('button', { name: `Flip the ${pieceName(piece)}` });
export const inMiddle = (within: Page | Locator, piece: number) =>
  within.getByRole('button', { name: pieceName(piece), exact: true });

export const cardOn = async (mat: Locator) =>
  cardIn(await mat.getByRole('img', { name: /^Pieces: / }).getAttribute('aria-label'));

export function cardIn(label: string) {
  const pieces = ALL_PIECES.map(({ id }) => id).filter((id) =>
    new RegExp(`(?<!light )${pieceName(id)}`).test(label),
  );
  const puzzle = { board: shapeOf(cellsIn(label)), pieces };
  // In reading order, each piece covers the first cell that is still free.
  const first = (placement: Placement) => cellsUnder(placement)[0];
  const solution = solutionOf(puzzle)?.sort((a, b) => first(a).y - first(b).y || first(a).x - first(b).x);
  return { ...puzzle, solution };
}

/** It is of the card's own colour, or one of the player's own twelve, so no rival can have taken it. */
export const wrongPieceFor = ({ pieces }: { pieces: number[] }): number =>
  ALL_PIECES.find(
    ({ id, colour }) =>
      (canFlip(pieces[0]) ? canFlip(id) : colour === PIECES[pieces[0]].colour) && !pieces.includes(id),
  ).id;

/** The cells of a piece, on the card or else in its own drawing. */
export const cellsOfLoose = async (piece: Locator) => cellsIn(await piece.getAttribute('aria-label'));

export const square = (mat: Locator, { x, y }: Point) =>
  mat.getByRole('row').nth(y).getByRole('gridcell').nth(x);

export async function player(page: Page, way: Way) {
  const hand = way === 'touch' || way === 'taps' ? await fingers(page) : null;
  const isFocused = (target: Locator) => target.evaluate((element) => element === document.activeElement);

  async function tabTo(target: Locator) {
    await target.waitFor();
    for (let tabs = 0; !(await isFocused(target)); tabs++) {
      if (tabs > 60) throw new Error(`Tab never reaches ${target}.`);
      await page.keyboard.press('Tab');
    }
  }

  async function press(target: Locator) {
    if (way !== 'keys') return hand ? target.tap() : target.click();
    await tabTo(target);
    await page.keyboard.press('Enter');
  }

  async function take(piece: number, within: Page | Locator = page) {
    if (way !== 'keys') return press(inMiddle(within, piece));
    await tabTo(within.getByRole('toolbar').locator('[tabindex="0"]'));
    const order = (target: Locator) =>
      target.evaluate((element) => [...element.parentNode.children].indexOf(element));
    const gap = (await order(inMiddle(within, piece))) - (await order(page.locator(':focus')));
    for (let i = 0; i < Math.abs(gap); i++) await page.keyboard.press(gap > 0 ? 'ArrowRight' : 'ArrowLeft');
    await page.keyboard.press('Enter');
  }

  async function flip(mat: Locator, piece: number) {
    if (way !== 'keys') return press(flipButton(mat, piece));
    await tabTo(loose(mat, piece));
    await page.keyboard.press('f');
  }

  /**
   * Flips a piece in the hand if it must, and turns it until it lies as wanted. With `once`, it turns at least once,
   * which chooses it.
   */
  async function orient(mat: Locator, { piece, ...pose }: Placement, once = false) {
    const wanted = shapeIn(piece, pose).join();
    const target = loose(mat, piece);
    const shown = shapeOf(await cellsOfLoose(target));
    if (TURNS.every((turns) => turn(shown, turns).join() !== wanted)) await flip(mat, piece);
    for (
      let taps = 0;
      (once && taps === 0) || shapeOf(await cellsOfLoose(target)).join() !== wanted;
      taps++
    ) {
      if (taps > 4) throw new Error(`${pieceName(piece)} does not turn.`);
      if (way === 'keys') {
        await tabTo(target);
        await page.keyboard.press('r');
      } else {
        const { x, y } = await centreOf(target);
        await (hand ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
      }
    }
  }

  /** Where to let go of a piece that is held by its middle. A finger stays below it, as its player sits. */
  async function aim(mat: Locator, placement: Placement): Promise<Point> {
    const shape = shapeIn(placement.piece, placement);
    const { x, y } = placement;
    const [a, b, origin, below] = await Promise.all(
      [
        { x, y },
        { x: x + shape[0].length - 1, y: y + shape.length - 1 },
        { x: 0, y: 0 },
        { x: 0, y: 1 },
      ].map((cell) => centreOf(square(mat, cell))),
    );
    const rise = hand ? Math.min(1, 48 / Math.hypot(below.x - origin.x, below.y - origin.y)) : 0;
    return {
      x: (a.x + b.x) / 2 + rise * (below.x - origin.x),
      y: (a.y + b.y) / 2 + rise * (below.y - origin.y),
    };
  }

  async function drag(from: Point, to: Point) {
    if (hand) return hand.drag(from, to);
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(from.x + 20, from.y + 20);
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
  }

  async function lay(mat: Locator, placement: Placement) {
    const target = loose(mat, placement.piece);
    const goal = cellsUnder(placement)[0];
    await orient(mat, placement, way === 'taps');
    if (way === 'taps') return square(mat, goal).tap();
    if (way === 'keys') {
      await tabTo(target);
      // The first arrow lays it on the first free cell, which is where it belongs.
      return page.keyboard.press('ArrowUp');
    }
    await drag(await centreOf(target), await aim(mat, placement));
  }

  async function solve(mat = matOf(page), finds = true) {
    const card = await cardOn(mat);
    // In the big box, each mat has twelve pieces of its own.
    if (finds) for (const piece of card.pieces) await take(piece, canFlip(piece) ? mat : page);
    for (const placement of card.solution) await lay(mat, placement);
    return card;
  }

  return { hand, press, take, flip, orient, aim, drag, lay, solve };
}

/** Runs a page's clock ahead until something shows. The clock must have been installed. `between` follows each jump. */
export async function hurryUntil(target: Locator, between?: (page: Page) => Promise<unknown>) {
  for (let steps = 0; !(await target.first().isVisible()); steps++) {
    if (steps > 600) throw new Error(`${target} never shows.`);
    await target.page().clock.fastForward(800);
    await between?.(target.page());
  }
}

export const openPile = (within: Page | Locator) =>
  within.locator(`${styled('piles', 'pile')}:enabled`).first();

/** In a time trial. */
export async function giveUp(page: Page) {
  await button(page, 'Pause').click();
  await button(page, 'Give up this card').click();
  await button(page, 'Give up?').click();
}

/** The seconds that the sand timer shows. */
export const secondsOn = async (page: Page) => parseInt(await page.getByRole('timer').textContent());
