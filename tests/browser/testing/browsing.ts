import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { CHROMIUM, DEVICES, HEADLESS_SHELL, launchProgram } from './chromium.ts';
import { setPace } from './pace.ts';
import { staticHost } from './static-host.ts';

interface Visit extends BrowserContextOptions {
  readonly device?: keyof typeof DEVICES;
  /** Runs before the page loads, to set up a clock or a script. */
  readonly before?: (page: Page) => Promise<unknown>;
  /** Errors that the test causes on purpose. Any other fails it. */
  readonly tolerates?: RegExp;
}

/** Opens an address, such as `#/dice`, on a new device with empty storage, in English. */
export type Open = (address?: string, visit?: Visit) => Promise<Page>;

/** The shell denies every permission. Chromium grants two unasked, and leaves notifications for the player to decide. */
async function permitAsChromium(context: BrowserContext): Promise<void> {
  await context.grantPermissions(['clipboard-write', 'screen-wake-lock']);
  await context.addInitScript(() => {
    if (isSecureContext && 'Notification' in window)
      Object.defineProperty(Notification, 'permission', { get: () => 'default' });
  });
}

/** A suite of tests in Chromium, against the built page on a static host. Without Chromium, it is skipped. */
export function inBrowser(name: string, suite: (open: Open) => void): void {
  if (!CHROMIUM && !process.env.CI) {
    console.warn(`Skipped: "${name}" needs Chromium, on the PATH or named in CHROMIUM.`);
  }
  describe.skipIf(!CHROMIUM && !process.env.CI)(name, () => {
    const browsers = new Map<string | undefined, Promise<Browser>>();
    let host: Awaited<ReturnType<typeof staticHost>>;
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    beforeAll(async () => void (host = await staticHost()));
    afterAll(() => host.stop());
    afterAll(() => Promise.all([...browsers.values()].map(async (browser) => (await browser).close())));
    afterEach(async () => {
      await Promise.all(contexts.splice(0).map((context) => context.close()));
      expect(errors.splice(0)).toEqual([]);
    });
    suite(async (address = '', { device = 'desktop', before, tolerates, ...options } = {}) => {
      const defaults = { locale: 'en-GB', serviceWorkers: 'block' } as const;
      // The shell can neither install a page nor show a notification, and both take a service worker.
      const program = options.serviceWorkers === 'allow' ? CHROMIUM : (HEADLESS_SHELL ?? CHROMIUM);
      if (!browsers.has(program)) browsers.set(program, launchProgram(program));
      const browser = await browsers.get(program);
      const context = await browser.newContext({ ...defaults, ...DEVICES[device], ...options });
      contexts.push(context);
      if (program !== CHROMIUM) await permitAsChromium(context);
      await setPace(context);
      context.setDefaultTimeout(30_000);
      const note = (text: string) => tolerates?.test(text) || errors.push(text);
      context.on('weberror', (error) => note(String(error.error().stack)));
      context.on('console', (message) => message.type() === 'error' && note(message.text()));
      const page = await context.newPage();
      await before?.(page);
      await page.goto(new URL(address, host.url).href);
      return page;
    });
  });
}

/** The same with reduced motion, for a suite that plays games only to have them: drawing a roll is most of its cost. */
export const inStillBrowser: typeof inBrowser = (name, suite) =>
  inBrowser(name, (open) => suite((address, visit) => open(address, { reducedMotion: 'reduce', ...visit })));

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
export const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });

/** A selector for a class of a CSS module, for what has no role: `styled('game-row', 'row')`. */
export const styled = (module: string, name: string) =>
  `:is([class^="${module}_${name}_"], [class*=" ${module}_${name}_"])`;

/** Changes a stored value, as another tab would. */
export function store(page: Page, name: string, change: object): Promise<void> {
  return page.evaluate(
    ([key, change]) => {
      const { version = 1, value } = JSON.parse(localStorage.getItem(key) ?? '{}');
      localStorage.setItem(key, JSON.stringify({ version, value: { ...value, ...change } }));
      dispatchEvent(new StorageEvent('storage', { key }));
    },
    [`tablee.${name}`, change] as const,
  );
}

/** Goes to an address, such as `#/dice`, on the site that the page shows. */
export const goTo = (page: Page, address: string) => page.goto(page.url().replace(/#.*|$/, address));
