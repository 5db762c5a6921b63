// What can be tapped on a screen, for tests that tap everything.
import type { Page } from 'playwright-core';
import { styled } from './browsing.ts';
import type { Point } from './fingers.ts';

/** Runs in the page. A control's name is what it says, without figures, so that one cell of a grid stands for all. */
function findControls(): { name: string; element: Element }[] {
  const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const title = within === document ? '' : `${within.querySelector('h2').textContent} > `;
  const tappable = 'a, button, input, select, summary, textarea, [role=button], [role=gridcell]';
  return [...within.querySelectorAll(tappable)].flatMap((control) => {
    const element = control.matches('[type=radio], [type=checkbox], [type=file]')
      ? (control.closest('label') ?? control)
      : control;
    if (control.matches(':disabled, [aria-disabled=true], [inert] *, .unseen *, [target]')) return [];
    if (!element.checkVisibility({ visibilityProperty: true })) return [];
    // A summary goes on to list the options that are chosen.
    const label = control.matches('summary') ? control.innerText.split('\n')[0] : control.ariaLabel;
    const says = label ?? (control.labels?.[0] ?? control).textContent;
    return { name: `${title}${says}`.replace(/\d+/g, '#').replace(/\s+/g, ' ').slice(0, 70), element };
  });
}

export const exposeControls = (page: Page) => page.addInitScript(`window.findControls = ${findControls}`);

/** Waits until nothing is loading, and names the controls. */
export async function controlsOn(page: Page): Promise<string[]> {
  const found = await page.waitForFunction(
    (loading) =>
      document.querySelector('main') &&
      !document.querySelector(loading) &&
      window.findControls().map(({ name }) => name),
    styled('loading', 'loading'),
  );
  return found.jsonValue();
}

/** Scrolls to the nth control of that name, and gives its middle. Null if it has gone, or something covers it. */
export function aimAt(page: Page, name: string, nth = 0): Promise<Point | null> {
  return page.evaluate(
    ([wanted, nth]) => {
      const named = window.findControls().filter(({ name }) => name === wanted);
      const element = named[nth % named.length]?.element;
      if (!element) return null;
      element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
      const { left, top, width, height } = element.getBoundingClientRect();
      const points = [0.5, 0.25, 0.75].flatMap((y) =>
        [0.5, 0.25, 0.75].map((x) => ({ x: left + x * width, y: top + y * height })),
      );
      return points.find(({ x, y }) => element.contains(document.elementFromPoint(x, y))) ?? null;
    },
    [name, nth] as const,
  );
}
