import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { tablee } from '../testing/tablee.ts';
import { button, heading, inBrowser, link, store, styled } from './testing/browsing.ts';
import { expectAccessible, expectFits } from './testing/checks.ts';
import { centreOf } from './testing/fingers.ts';
import {
  cardOn,
  cellsOfLoose,
  hurryUntil,
  inMiddle,
  loose,
  matOf,
  openPile,
  player,
  shoutsOn,
  wrongPieceFor,
} from './testing/ubongo-player.ts';

inBrowser('a game of Ubongo', (open) => {
  async function start(plan, device = 'desktop', way = 'mouse') {
    const page = await open('#/ubongo', { device, before: (page) => page.clock.install() });
    await store(page, 'plans', { ubongo: plan });
    const me = await player(page, way);
    await me.press(button(page, 'Play'));
    async function draw() {
      await hurryUntil(openPile(page));
      await me.press(openPile(page));
    }
    const revealed = () => hurryUntil(page.getByRole('img', { name: /^Pieces: / }));
    return { page, me, draw, revealed };
  }

  it.each([
    ['desktop', 'mouse', 3, 'hard'],
    ['phone', 'touch', 1, 'easy'],
    ['phone', 'taps', 2, 'easy'],
    ['desktop', 'keys', 1, 'hard'],
  ])('is played to its end on a %s by %s, against %i bots', async (device, way, rivals, side) => {
    const options = { side, timer: 300, fewerColours: true, variant: way === 'taps' ? 'discard' : 'none' };
    const { page, me, draw, revealed } = await start({ rivals, options }, device, way);
    const skip = button(page, 'Skip the wait');
    const outcome = page.locator(styled('player-area', 'outcome')).or(heading(page, 'Game over'));
    for (let round = 0; round < 8; round++) {
      await draw();
      await revealed();
      await me.solve();
      await skip.or(outcome).first().waitFor();
      if (options.variant === 'none' && (await skip.isVisible())) await me.press(skip);
      await hurryUntil(outcome);
    }
    await hurryUntil(heading(page, 'Game over'));
    const [download] = await Promise.all([page.waitForEvent('download'), me.press(button(page, 'Download'))]);
    const result = JSON.parse(tablee(['replay', '-', '--json'], readFileSync(await download.path())).stdout);
    expect(result.scores).toHaveLength(rivals + 1);
    expect(result.scores[0]).toBeGreaterThanOrEqual(8);
    expect(await page.getByLabel('Ranking').locator('li', { hasText: 'Me' }).textContent()).toContain(
      `${result.scores[0]}\u00a0cards`,
    );
    await me.press(button(page, 'Rematch'));
    await page.getByRole('button', { name: 'Blue pile, 8\u00a0cards' }).waitFor();
  });

  it('fits every size and is accessible in every phase, and shows the solution after a failure', async () => {
    const { page, me, draw, revealed } = await start({ rivals: 3, options: { side: 'master', timer: 300 } });
    const check = async () => [await expectFits(page), await expectAccessible(page)];
    await openPile(page).waitFor();
    await expect.poll(() => page.title()).toContain('Your turn!');
    await check();
    await draw();
    await revealed();
    await check();
    const card = await cardOn(matOf(page));
    for (const piece of card.pieces) await me.take(piece);
    await me.lay(matOf(page), card.solution[0]);
    await check();
    await button(page, 'Pause').click();
    await heading(page, 'Paused').waitFor();
    expect(await matOf(page).isVisible()).toBe(false);
    await expectAccessible(page);
    await button(page, 'Resume').click();
    await loose(matOf(page), card.pieces[0]).waitFor();
    while (!(await page.getByRole('img', { name: /^The solution/ }).isVisible()))
      await page.clock.fastForward(2500);
    expect(await page.getByText(/^Start (at the ring|with piece 1)/).count()).toBe(1);
    await check();
  });

  it('makes a wrong piece stay in the middle, and resumes after a reload with the pieces in place', async () => {
    const { page, me, draw, revealed } = await start({ rivals: 1, options: { timer: 300 } });
    await draw();
    await revealed();
    const card = await cardOn(matOf(page));
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
    await me.take(wrongPieceFor(card));
    await me.take(card.pieces[0]);
    expect(await inMiddle(page, card.pieces[0]).isEnabled()).toBe(true);
    await page.clock.runFor(600);
    await page.clock.resume();
    for (const piece of card.pieces) await me.take(piece);
    await me.lay(matOf(page), card.solution[0]);
    const cells = await cellsOfLoose(loose(matOf(page), card.solution[0].piece));
    await button(page, 'Pause').click();
    await heading(page, 'Paused').waitFor();
    await page.reload();
    await button(page, 'Resume').click();
    expect(await cellsOfLoose(loose(matOf(page), card.solution[0].piece))).toEqual(cells);
    await me.lay(matOf(page), card.solution[1]);
    await shoutsOn(matOf(page)).waitFor();
  });

  it('runs solo against the sand, keeps a personal best, warns of the time, and replays', async () => {
    const { page, me, draw, revealed } = await start({ mode: 'solo', options: { timer: 60 } });
    await draw();
    for (const won of [1, 2]) {
      await revealed();
      await me.solve();
      await page.getByRole('img', { name: new RegExp(`^${won}\\scards?$`) }).waitFor();
    }
    await hurryUntil(page.getByRole('log').getByText(/seconds left/));
    await hurryUntil(heading(page, 'A new personal best!'));
    await heading(page, '2\u00a0cards').waitFor();
    await expectAccessible(page);
    await link(page, 'Replay').click();
    await button(page, 'Next move').click();
    await button(page, 'Next move').click();
    await page.getByRole('img', { name: /^Pieces: / }).waitFor();
    await expectFits(page);
    await expectAccessible(page);
    await page.goto(page.url().replace(/#.*/, '#/ubongo/bests'));
    await page.getByRole('row', { name: /Solo, easy, 60\ss 2\scards/ }).waitFor();
    await expectAccessible(page);
  });

  it.each([2, 4])('lets %i people round a tablet drag at once', async (people) => {
    const guests = ['Zoé', 'Mamie', 'Léo'].slice(0, people - 1);
    const { page, me, draw, revealed } = await start(
      { mode: 'together', guests, options: { timer: 300 } },
      'tablet',
      'touch',
    );
    for (let seat = 0; seat < people; seat++) {
      await draw();
      await page
        .locator('[data-open=false]')
        .nth((seat + 1) * people - 1)
        .or(page.locator(styled('countdown', 'countdown')).first())
        .waitFor();
    }
    await revealed();
    const mats = [matOf(page, 'Player 1'), matOf(page, 'Zoé')];
    const cards = [await cardOn(mats[0]), await cardOn(mats[1])];
    for (const piece of cards.flatMap((card) => card.pieces)) await me.take(piece);
    await expectAccessible(page);
    await expectFits(page);
    const strokes = [];
    for (const [i, mat] of mats.entries()) {
      const [placement] = cards[i].solution;
      await me.orient(mat, placement);
      strokes.push([await centreOf(loose(mat, placement.piece)), await me.aim(mat, placement)]);
    }
    for (const [finger, [from]] of strokes.entries()) await me.hand.down(from, finger);
    for (const [finger, [from]] of strokes.entries())
      await me.hand.move({ x: from.x + 20, y: from.y + 20 }, finger);
    for (const [finger, [, to]] of strokes.entries()) await me.hand.move(to, finger);
    await expect.poll(() => page.locator('[data-fits=true]').count()).toBe(2);
    for (const finger of strokes.keys()) await me.hand.up(finger);
    for (const [i, mat] of mats.entries()) await me.lay(mat, cards[i].solution[1]);
    await expect.poll(() => shoutsOn(matOf(page)).count()).toBe(2);
  });
});
