import { expect, it } from 'vitest';
import { button, inBrowser, link, styled } from './testing/browsing.ts';
import { saveData } from './testing/save-data.ts';
import { withoutCode } from './testing/without-code.ts';

function scriptsAskedBy(page) {
  const scripts = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  return scripts;
}

async function play(page) {
  await button(page, 'Play').click();
  await page.locator(styled('board-frame', 'frame')).waitFor();
}

inBrowser('a first game', (open) => {
  it.each(['ubongo', 'ubongo-big', 'dice'])(
    'of %s needs no file that the home page has not fetched',
    async (game) => {
      const page = await open();
      await page.waitForLoadState('networkidle');
      const scripts = scriptsAskedBy(page);
      await page.locator(`nav a[href="#/${game}"]`).click();
      await play(page);
      expect(scripts).toEqual([]);
    },
  );

  // Of a browser's six connections, the font and the icon may hold two.
  it.each(['Ubongo', 'Rummikub'])(
    'of %s waits for the tap under Save-Data, then needs at most four files',
    async (name) => {
      const page = await open('', { before: saveData });
      await page.waitForLoadState('networkidle');
      const scripts = scriptsAskedBy(page);
      await link(page, new RegExp(`^${name}`))
        .first()
        .click();
      await play(page);
      expect(scripts.length, scripts.join(' ')).toBeGreaterThan(0);
      expect(scripts.length, scripts.join(' ')).toBeLessThanOrEqual(4);
    },
  );

  // The HTML holds the sixth connection while it arrives.
  it('of the small box or of dice is among the first five files that the home page asks for', async () => {
    const asked = [];
    const before = (page) =>
      page.on('request', (request) =>
        asked.push(...(/(?<=assets\/).*(?=-.{8}\.)/.exec(request.url()) ?? [])),
      );
    await open('', { before });
    await expect
      .poll(() => asked.slice(0, 5).toSorted())
      .toEqual(['dice', 'games', 'texts-en-app', 'texts-en-games', 'ubongo']);
  });

  it('is asked for at its own address without waiting for the code, and no other game is', async () => {
    let scripts;
    async function before(page) {
      scripts = scriptsAskedBy(page);
      await withoutCode(page);
    }
    const page = await open('#/dice', { before });
    await page.waitForLoadState('networkidle');
    expect(scripts.join(' ')).toMatch(/texts-en-games-.*assets\/dice-/);
    expect(await page.locator('main').count()).toBe(0);
    expect(scripts.join(' ')).not.toContain('ubongo');
  });
});
