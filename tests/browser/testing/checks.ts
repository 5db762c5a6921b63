import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { store } from './browsing.ts';
import { DEVICES } from './chromium.ts';

/** Lets the page draw, and ends its animations. */
export async function settle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  });
}

const RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** No axe violation on this screen, in the dark theme in French and in the light theme in English. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.locator('main').waitFor();
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(axe.source);
  for (const [theme, language] of [
    ['dark', 'fr'],
    ['light', 'en'],
  ]) {
    await store(page, 'preferences', { theme, language });
    await page.locator(`html[lang=${language}]`).waitFor({ state: 'attached' });
    await settle(page);
    const violations = await page.evaluate(async (runOnly) => {
      // Axe cannot judge contrast over a picture, so the wood's grain is taken off for it.
      const sheet = new CSSStyleSheet();
      sheet.replaceSync('body::before { display: none }');
      document.adoptedStyleSheets = [sheet];
      const results = await window.axe.run({ runOnly, resultTypes: ['violations'], preload: false });
      document.adoptedStyleSheets = [];
      return results.violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    }, RULES);
    expect(violations, `${theme}, ${language}`).toEqual([]);
  }
}

/** A board measures its room and then draws again. This waits until nothing has moved for some frames, wherever that leaves it. */
async function untilStill(page: Page, { width }: { width: number }): Promise<void> {
  for (let [last, same, frames] = ['', 0, 0]; same < 3; frames++) {
    expect(frames, 'The layout never comes to rest.').toBeLessThan(200);
    await settle(page);
    const layout = await page.evaluate(async (width) => {
      // An installed clock fakes `requestAnimationFrame`, but an observer is first called in a real frame.
      await new Promise((resolve) => {
        const observer = new ResizeObserver(() => resolve(observer.disconnect()));
        observer.observe(document.documentElement);
      });
      const boxes = [...document.querySelectorAll('main :is(button, a, input, section)')].map((one) =>
        one.getBoundingClientRect(),
      );
      return outerWidth === width || document.documentElement.clientWidth === width
        ? JSON.stringify(boxes)
        : null;
    }, width);
    [last, same] = [layout, layout !== null && layout === last ? same + 1 : 0];
  }
}

/** At each of the four sizes, nothing scrolls, and every control is on the screen and at least 24 px. */
export async function expectFits(page: Page): Promise<void> {
  await page.locator('main').waitFor();
  const before = page.viewportSize();
  for (const [name, { viewport }] of Object.entries(DEVICES)) {
    await page.setViewportSize(viewport);
    await untilStill(page, viewport);
    const faults = await page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      const faults = scrollWidth > innerWidth || scrollHeight > innerHeight ? ['The page scrolls.'] : [];
      for (const control of document.querySelectorAll('main :is(button, a, input, [role=button])')) {
        if (!control.checkVisibility({ visibilityProperty: true }) || control.closest('.unseen')) continue;
        const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
        const isOff = left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
        const label = control.ariaLabel ?? control.textContent;
        if (isOff) faults.push(`Off the screen: ${label}`);
        // A piece in the hand takes the pointer in its whole slot, which is its `::before`.
        const slot = control.matches('[data-piece]')
          ? parseFloat(getComputedStyle(control, '::before').width)
          : 0;
        if (Math.max(slot || 0, Math.min(width, height)) < 23.5) faults.push(`Too small: ${label}`);
      }
      return faults;
    });
    expect(faults, name).toEqual([]);
  }
  await page.setViewportSize(before);
  await settle(page);
}
