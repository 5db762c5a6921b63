import { expect, it } from 'vitest';
import { button, inBrowser, link, styled } from './testing/browsing.ts';

inBrowser('a first game', (open) => {
  // Of a browser's six connections, the font and the icon may hold two.
  it.each(['Ubongo', 'Rummikub'])('of %s needs at most four files after the home page', async (name) => {
    const page = await open();
    const box = link(page, new RegExp(`^${name}`));
    await box.waitFor();
    const scripts = [];
    page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
    await box.click();
    await button(page, 'Play').click();
    await page.locator(styled('board-frame', 'frame')).waitFor();
    expect(scripts.length, scripts.join(' ')).toBeGreaterThan(0);
    expect(scripts.length, scripts.join(' ')).toBeLessThanOrEqual(4);
  });
});
