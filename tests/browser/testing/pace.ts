// A script presses faster than any person, and the page would take its presses for double taps. So the times that the
// page reads on input events are set here: each press comes a second after the last, unless a test says otherwise.
import type { BrowserContext, Locator, Page } from 'playwright-core';
import { centreOf, type Point } from './fingers.ts';

export function setPace(context: BrowserContext): Promise<unknown> {
  return context.addInitScript(() => {
    let [shift, last] = [0, 0];
    for (const type of ['pointerdown', 'pointerup', 'keydown', 'click']) {
      addEventListener(
        type,
        (event) => {
          if (type.endsWith('down')) {
            shift = window.nextPressAfter ? last + window.nextPressAfter - event.timeStamp : shift + 1000;
            window.nextPressAfter = null;
          }
          const value = event.timeStamp + shift;
          // A click that a label passes on is stamped when the page gets to it.
          if (type !== 'click') last = value;
          Object.defineProperty(event, 'timeStamp', { value });
        },
        true,
      );
    }
  });
}

/** The next press, of a pointer or a key, comes this many milliseconds after the last, however long the test takes. */
export const pressNextAfter = (page: Page, gap: number) =>
  page.evaluate((gap) => void (window.nextPressAfter = gap), gap);

export async function tapAt(page: Page, { x, y }: Point): Promise<void> {
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  await (hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

/** Two taps at one place. `between` waits for what the first uncovers. */
export async function doubleTap(target: Locator, between?: () => Promise<unknown>, gap = 200): Promise<void> {
  await target.click({ trial: true });
  const [page, point] = [target.page(), await centreOf(target)];
  await tapAt(page, point);
  await between?.();
  await pressNextAfter(page, gap);
  await tapAt(page, point);
}

/** Moves an installed clock on, as time in which the page runs. A race takes one long jump for a freeze, and gives it back. */
export async function playFor(page: Page, time: number): Promise<void> {
  for (let left = time; left > 0; left -= 2000) await page.clock.fastForward(Math.min(left, 2000));
}
