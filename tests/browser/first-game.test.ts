import { expect, it } from 'vitest';
import { button, inBrowser, link, styled } from './testing/browsing.ts';
import { saveData } from './testing/save-data.ts';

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

  it('is asked for at its own address without waiting for the code, and no other game is', async () => {
    let scripts;
    async function before(page) {
      scripts = scriptsAskedBy(page);
      await page.route('**/index-*.js', (route) => route.abort());
    }
    const page = await open('#/dice', { before, tolerates: /ERR_FAILED/ });
    await page.waitForLoadState('networkidle');
    expect(scripts.join(' ')).toMatch(/assets\/dice-.*texts-en-dice-/);
    expect(scripts.join(' ')).not.toContain('ubongo');
  });
});
