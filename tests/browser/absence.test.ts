import { afterAll, beforeAll, expect, it } from 'vitest';
import { createTable } from '../../src/client/http.ts';
import { startServer } from '../testing/server.ts';
import { button, inBrowser, styled } from './testing/browsing.ts';
import { playShortTurn, rollButton } from './testing/dice.ts';
import { cardOn, loose, matOf, openPile, player } from './testing/ubongo-player.ts';

inBrowser('a player who is missing from an online table', (open) => {
  let server;
  beforeAll(async () => {
    server = await startServer();
  });
  afterAll(() => server.stop());

  async function seatTwo(game, options) {
    const { link } = await createTable(server.url, { game, options, settings: { startAt: 2 } });
    const pages = [];
    for (const name of ['Ann', 'Bob']) {
      const page = await open(link, { device: 'phone', reducedMotion: 'reduce' });
      await page.getByLabel('Your name').fill(name);
      await page.keyboard.press('Enter');
      await button(page, /^(Leave the table|Menu)$/).waitFor();
      pages.push(page);
    }
    return pages;
  }

  it('takes the seat back from a stand-in by turning a piece', async () => {
    const [ann, bob] = await seatTwo('ubongo', { side: 'master', timer: 300 });
    for (const page of [ann, bob]) await openPile(page).tap();
    const { pieces } = await cardOn(matOf(bob));
    const me = await player(bob, 'mouse');
    for (const piece of pieces) await me.take(piece);
    await button(bob, 'Menu').tap();
    await button(bob, /^Leave, and/).tap();
    await bob.getByRole('heading', { name: 'Tablée' }).waitFor();
    await bob.goBack();
    await button(bob, 'I’m back').waitFor();
    for (const [width, height] of [
      [640, 360],
      [1024, 768],
      [360, 640],
    ]) {
      await bob.setViewportSize({ width, height });
      const banner = await button(bob, 'I’m back').locator('..').boundingBox();
      const sand = await bob.getByRole('timer').boundingBox();
      expect(banner.y >= sand.y + sand.height || banner.x >= sand.x + sand.width, `at ${width}`).toBe(true);
    }
    await loose(matOf(bob), pieces[0]).press('Enter');
    await button(bob, 'I’m back').waitFor({ state: 'hidden' });
  });

  it('is told of a rematch, is waited for by name, and can join once it has started', async () => {
    const pages = await seatTwo('dice', { preset: 'en' });
    const [ann, bob] = pages;
    const first = await Promise.any(
      pages.map((page, seat) =>
        rollButton(page)
          .and(page.locator('[aria-disabled=false]'))
          .waitFor()
          .then(() => seat),
      ),
    );
    for (let turn = 0; turn < 10; turn++) await playShortTurn(pages[(first + turn) % 2]);
    await button(ann, 'Rematch').waitFor();
    await button(bob, 'Rematch').tap();
    await ann.getByText('A rematch is on offer.').first().waitFor();
    await bob.getByText('Waiting for Ann to join').waitFor();
    const { y, height } = await button(bob, 'Start the game').boundingBox();
    expect(y + height).toBeLessThanOrEqual(bob.viewportSize().height);
    await button(bob, 'Start the game').tap();
    await button(ann, 'Go to the rematch').tap();
    await ann.locator(styled('board-layout', 'buttons')).waitFor();
  });
});
