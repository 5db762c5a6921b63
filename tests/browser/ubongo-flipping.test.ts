import { expect, it } from 'vitest';
import { cellsUnder } from '../../src/games/ubongo/card.ts';
import { button, goTo, inBrowser, link, store } from './testing/browsing.ts';
import { expectAccessible, expectFits } from './testing/checks.ts';
import { centreOf } from './testing/fingers.ts';
import { fixture } from './testing/storage.ts';
import {
  cardOn,
  cellsOfLoose,
  flipButton,
  hurryUntil,
  loose,
  matOf,
  player,
  shoutsOn,
} from './testing/ubongo-player.ts';

/** Its one solution has the L flipped. */
const BOARD = '#/ubongo-big/practice/15427zw3566';
const L = { piece: 34, turns: 2, flipped: true, x: 0, y: 2 };
const T = { piece: 33, turns: 2, x: 2, y: 0 };
const BAR = { piece: 31, turns: 0, x: 1, y: 2 };

/** A piece as its player sees it on the screen, from the cells that its drawing covers. */
async function seen(piece) {
  await piece.evaluate((element) => element.getAnimations({ subtree: true }).forEach((one) => one.finish()));
  return piece
    .locator('path:last-child')
    .last()
    .evaluate((path: SVGPathElement) => {
      const { width, height } = path.ownerSVGElement.viewBox.baseVal;
      const cells = (count: number) => Array.from({ length: count }, (_, i) => i + 0.5);
      return cells(height).map((y) =>
        cells(width)
          .map((x) => (path.isPointInFill(new DOMPoint(x, y)) ? '#' : '.'))
          .join(''),
      );
    });
}
const mirror = (shape: string[]) => shape.map((row) => [...row].reverse().join(''));
const hears = (page, text: RegExp) => page.getByText(text).first().waitFor({ state: 'attached' });

inBrowser('flipping a piece', (open) => {
  it('flips by the right button, its own button and F, in mid-air too, and says which it did', async () => {
    const page = await open(BOARD);
    const [mat, me] = [matOf(page), await player(page, 'mouse')];
    const piece = loose(mat, L.piece);
    const { x, y } = await centreOf(piece);
    const { mouse, keyboard } = page;
    for (const flip of [
      () => mouse.click(x, y, { button: 'right' }),
      () => keyboard.press('f'),
      () => flipButton(mat, L.piece).click(),
    ]) {
      await mouse.click(x, y);
      const before = await seen(piece);
      await flip();
      await expect.poll(() => seen(piece)).toEqual(mirror(before));
    }
    await hears(page, /^Turned a quarter: teal L/);
    await hears(page, /^Flipped over: teal L/);
    await flipButton(mat, T.piece).click();
    await hears(page, /^Flipped over, but both its sides are alike: yellow T/);

    await me.orient(mat, { ...L, flipped: false });
    const goal = await me.aim(mat, L);
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(goal.x, goal.y, { steps: 2 });
    await keyboard.press('f');
    await mouse.up();
    expect(await piece.getAttribute('aria-label')).toContain('row 4, columns 1 2 3. It fits.');
  });

  it('is solved by keyboard, after a hint that says to flip', async () => {
    const page = await open(BOARD, { device: 'sideways' });
    const [mat, me] = [matOf(page), await player(page, 'keys')];
    await me.lay(mat, T);
    await (await player(page, 'touch')).lay(mat, BAR);
    await button(page, 'Hint').tap();
    await mat.getByText('Flip this piece').waitFor();
    await expectFits(page);
    await expectAccessible(page);
    await me.lay(mat, L);
    await shoutsOn(mat).waitFor();
  });

  it('lets a second finger flip a piece that is held, on a mat that faces away', async () => {
    const page = await open('#/ubongo-big', { device: 'tablet', before: (page) => page.clock.install() });
    const plan = {
      mode: 'together',
      guests: ['Zoé', 'Mamie', 'Léo'],
      options: { side: 'hard', gems: 'bag', timer: 300 },
    };
    await store(page, 'plans', { 'ubongo-big': plan });
    await button(page, 'Play').tap();
    await hurryUntil(page.getByRole('img', { name: /^Pieces: / }));
    const [mat, me] = [matOf(page, 'Mamie'), await player(page, 'touch')];
    const {
      pieces,
      solution: [first],
    } = await cardOn(mat);
    for (const piece of pieces) await me.take(piece, mat);
    await expectFits(page);

    // One flip short of its place.
    await me.orient(mat, { ...first, turns: (4 - first.turns) % 4, flipped: !first.flipped });
    await me.hand.down(await centreOf(loose(mat, first.piece)));
    await me.hand.move(await me.aim(mat, first));
    await me.hand.down(await centreOf(flipButton(mat, first.piece)), 1);
    await me.hand.up(1);
    await me.hand.up();
    expect(await cellsOfLoose(loose(mat, first.piece))).toEqual(cellsUnder(first));
  });

  it('is taught by the tutorial, which outlasts a reload', async () => {
    const page = await open('#/ubongo-big/tutorial', { device: 'phone' });
    const [mat, me] = [matOf(page), await player(page, 'touch')];
    for (const { piece } of [L, T, BAR]) await me.take(piece);
    await me.lay(mat, T);
    await page.getByText('No turn makes this one fit').first().waitFor();
    await expectFits(page);
    await me.lay(mat, L);
    await page.reload();
    await me.lay(mat, BAR);
    await button(page, 'Show me the gems').tap();
    await expectFits(page);
    await button(page, 'And the other way?').tap();
    await link(page, 'Play a game').tap();
    await button(page, 'Play').waitFor();
    await goTo(page, '#/ubongo-big/tutorial');
    await page.getByText('1/8').waitFor();
  });

  it('keeps a stored flip, and never flips a piece of the small box', async () => {
    const page = await open('#/ubongo/practice/1447zs0hmf');
    const piece = loose(matOf(page), 20);
    await piece.hover();
    const before = await seen(piece);
    await page.keyboard.press('f');
    expect(await seen(piece)).toEqual(before);
    expect(await button(page, /^Flip/).count()).toBe(0);

    await page.evaluate(
      (drafts) => localStorage.setItem('tablee.drafts', JSON.stringify(drafts)),
      fixture('big-drafts-1'),
    );
    await page.reload();
    await goTo(page, BOARD);
    expect(await seen(loose(matOf(page), L.piece))).toEqual(['#..', '###']);
    await goTo(page, '#/ubongo-big/tutorial');
    await page.getByText('7/8').waitFor();
  });
});
