// From the tap on the bulb to a game's first hint, painted, beside an earlier release in the same run.
import type { Page } from 'playwright-core';
import { button, store } from '../tests/browser/testing/browsing.ts';
import { CHROMIUM, DEVICES, launch } from '../tests/browser/testing/chromium.ts';
import { BUILT_PAGE, staticHost } from '../tests/browser/testing/static-host.ts';
import { BASELINE, builtRelease } from './release.ts';
import { quantile, round } from './statistics.ts';

if (!CHROMIUM) {
  console.log('Skipped: Chromium is not on the PATH, nor named in CHROMIUM.');
  process.exit();
}
const release = builtRelease(BASELINE);
if (!release) process.exit();

const RUNS = process.argv.includes('--quick') ? 3 : 9;
const SLOWDOWN = 4;
/** From the roll to the tap: the dice tumble, and the player looks at them for a second. */
const PAUSE = 2000;

const [browser, before, now] = await Promise.all([
  launch(),
  staticHost(`${release}/dist/web`),
  staticHost(BUILT_PAGE),
]);

/** Loads the page afresh, so no worker is left from an earlier game, and asks about the first of three rolls. */
async function firstHint(page: Page, url: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto(`${url}#/dice`);
  const session = await page.context().newCDPSession(page);
  await button(page, 'Play').waitFor();
  await store(page, 'plans', { dice: { mode: 'solo' } });
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await button(page, 'Play').tap();
  await button(page, 'Roll').waitFor();
  await page.waitForTimeout(400);
  await button(page, 'Roll').tap();
  await page.waitForTimeout(PAUSE);
  // The page times itself, so that the driver's own delays do not count.
  await page.evaluate(`void (window.hinted = new Promise((resolve) => {
    let tapped;
    addEventListener('pointerup', (event) => (tapped = event.timeStamp), true);
    new MutationObserver(() => {
      if (!document.querySelector('dialog')?.textContent.includes('on average')) return;
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - tapped)));
    }).observe(document, { childList: true, subtree: true });
  }))`);
  const { x, y, width, height } = (await button(page, 'Ask the coach').boundingBox())!;
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  const time = await page.evaluate<number>('hinted');
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return time;
}

/** On a new phone, the first hint of all, and then that of the next visit. A secret fixes the roll. */
async function twoVisits(url: string, secret: number): Promise<number[]> {
  const page = await browser.newPage({
    ...DEVICES.phone,
    deviceScaleFactor: 2,
    locale: 'en-GB',
    serviceWorkers: 'block',
  });
  await page.addInitScript(`{
    const real = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (bytes) => (bytes.length === 32 ? bytes.fill(${secret}) : real(bytes));
  }`);
  const times = [await firstHint(page, url), await firstHint(page, url)];
  await page.close();
  return times;
}

const runs: { before: number[]; now: number[] }[] = [];
for (let secret = 1; secret <= RUNS; secret++) {
  runs.push({ before: await twoVisits(before.url, secret), now: await twoVisits(now.url, secret) });
}

function row(visit: number) {
  const median = (figure: (run: (typeof runs)[number]) => number) => quantile(runs.map(figure), 0.5);
  const ratio = median((run) => run.now[visit]! / run.before[visit]!);
  return {
    ms: Math.round(median((run) => run.now[visit]!)),
    [`${BASELINE}, ms`]: Math.round(median((run) => run.before[visit]!)),
    ratio: round(ratio),
    met: ratio <= 1 / 3,
  };
}
console.log(
  `From the tap to a game's first hint, median of ${RUNS} rolls. The target is a third of ${BASELINE}'s time.\n` +
    `The page's thread is slowed ${SLOWDOWN} times. Chromium does not slow the coach's worker.`,
);
console.table({ 'has never asked': row(0), 'has asked before': row(1) });

await Promise.all([browser.close(), before.stop(), now.stop()]);
