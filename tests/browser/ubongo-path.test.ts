import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { button, goTo, heading, inBrowser, link, styled } from './testing/browsing.ts';
import { expectAccessible, expectFits } from './testing/checks.ts';
import { addFacts, factsOn, fillStorage, fixture } from './testing/storage.ts';
import { cardOn, hurryUntil, matOf, player, secondsOn, shoutsOn } from './testing/ubongo-player.ts';

const withClock = { before: (page: Page) => page.clock.install(), reducedMotion: 'reduce' } as const;
const starsWon = (page: Page) => page.getByRole('img', { name: 'Star won' });
const handDoing = (page: Page, gesture: string) => page.locator(`[data-gesture=${gesture}]`);
const caption = (page: Page, text: string) => page.locator(styled('mat', 'caption'), { hasText: text });

inBrowser('Ubongo’s path', (open) => {
  it('leads a newcomer through the first level by hand, and keeps the stars on the map', async () => {
    const page = await open('#/ubongo/path', { device: 'phone', reducedMotion: 'reduce' });
    await link(page, 'Level 1, not played yet').tap();
    await handDoing(page, 'lay').waitFor();
    await (await player(page, 'touch')).solve(matOf(page), false);
    await expect.poll(() => starsWon(page).count()).toBe(3);
    await expectFits(page);
    await expectAccessible(page);
    await link(page, 'Next level').tap();
    await link(page, 'Back').tap();
    await page.reload();
    await link(page, 'Level 1, 3 stars').waitFor();
    await expectAccessible(page);
  });

  it('lets a bot finish first without ending the level, and gives a face to wear', async () => {
    const page = await open('#/ubongo/path/8', withClock);
    await button(page, 'Go!').click();
    const earlier = [1, 2, 3, 4, 5, 6, 7].map((n) => ({
      key: `path/${n}`,
      version: 1,
      value: { at: n, stars: 1 },
    }));
    await addFacts(page, earlier);
    await page.clock.fastForward(60_000);
    await caption(page, 'Pixel has finished.').waitFor();
    await button(page, 'Hint').click();
    await handDoing(page, 'lay').waitFor();
    await (await player(page, 'keys')).solve(matOf(page), false);
    await expect.poll(() => starsWon(page).count()).toBe(1);
    await hurryUntil(heading(page, 'A new face!'));
    await button(page, 'Use it').click();
    await expect.poll(() => factsOn(page, 'profile/')).toMatchObject({ face: 'chick' });

    await button(page, 'Play again').click();
    await button(page, 'Go!').click();
    await (await player(page, 'mouse')).solve(matOf(page), false);
    await expect.poll(() => factsOn(page, 'path/')).toMatchObject({ 8: { stars: 3 } });
  });

  it('shows a new idea, and then gives the player the same card', async () => {
    const page = await open('#/ubongo/path/101', withClock);
    await button(page, 'My turn').waitFor();
    await expect
      .poll(() => page.clock.runFor(300).then(() => handDoing(page, 'gap').count()), { timeout: 30_000 })
      .toBe(1);
    await hurryUntil(shoutsOn(page));
    await hurryUntil(button(page, 'Hint'));
    expect(await page.locator('[data-place=hand]').count()).toBe(3);
    expect(await factsOn(page, 'path/')).toEqual({});
  });

  it('opens what was stored: a level under way with its sand, stars, and a tabletop', async () => {
    const page = await open('icon.svg', { device: 'phone', tolerates: /favicon|404/, ...withClock });
    await fillStorage(page, fixture('ubongo-path-1'));
    await page.goto(new URL('./#/ubongo/path/200', page.url()).href);
    await page.locator('html[data-tabletop=picnic]').waitFor({ state: 'attached' });
    await button(page, 'Go!').waitFor();
    await page.clock.fastForward(3_600_000);
    expect(await secondsOn(page)).toBe(18);
    await button(page, 'Go!').tap();
    await caption(page, 'The real game').waitFor();
    const { pieces } = await cardOn(matOf(page));
    expect(await page.getByRole('toolbar').locator('[aria-disabled=true]').count()).toBe(pieces.length - 1);
    await expectFits(page);

    await goTo(page, '#/me');
    expect(await page.getByRole('radio', { name: /^Meadow/ }).isDisabled()).toBe(true);
    await page.getByRole('radio', { name: 'Wood' }).check();
    await page.locator('html:not([data-tabletop])').waitFor({ state: 'attached' });
  });
});
