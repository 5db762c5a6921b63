// The page on a slow phone, served by `tablee serve` on loopback: its weight, its start, and its frames during a drag.
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { button, store } from '../tests/browser/testing/browsing.ts';
import { CHROMIUM, DEVICES, launch } from '../tests/browser/testing/chromium.ts';
import { centreOf } from '../tests/browser/testing/fingers.ts';
import { setPace } from '../tests/browser/testing/pace.ts';
import { saveData } from '../tests/browser/testing/save-data.ts';
import { cardOn, loose, matOf, openPile, player } from '../tests/browser/testing/ubongo-player.ts';
import { startServer } from '../tests/testing/server.ts';

if (!CHROMIUM) {
  console.log('Skipped: Chromium is not on the PATH, nor named in CHROMIUM.');
  process.exit();
}

const RUNS = process.argv.includes('--quick') ? 1 : 5;
const SLOWDOWN = 4;
const FRAME = 1000 / 60;
const DRAG_TIME = 4000;
/** Chromium DevTools' presets, in bytes a second and milliseconds a request. */
const LINKS = {
  'Fast 4G': { downloadThroughput: 1_012_500, uploadThroughput: 168_750, latency: 165 },
  'Slow 4G': { downloadThroughput: 180_000, uploadThroughput: 84_375, latency: 562.5 },
};

const [browser, server] = await Promise.all([launch(), startServer()]);
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

async function phone(link?: object) {
  const page = await browser.newPage({ ...DEVICES.phone, deviceScaleFactor: 2, locale: 'en-GB' });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await session.send('Network.enable');
  if (link) await session.send('Network.emulateNetworkConditions', { offline: false, ...link });
  return page;
}

async function repeated<T>(measure: () => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (let run = 0; run < RUNS; run++) results.push(await measure());
  return results;
}

/** From asking for the home page, with nothing cached, to a painted game that waits for its player's first move. */
async function start(game: string, link: object, savesData: boolean) {
  const page = await phone(link);
  if (savesData) await saveData(page);
  // The two taps are made in the page, the moment that they can be, so that the driver's own delays do not count.
  await page.addInitScript(`window.playable = new Promise((resolve) => {
    const steps = ['nav a[href="#/${game}"]', 'button[data-kind=primary]', '[class^=board-frame_]'];
    new MutationObserver(() => {
      const found = steps.length > 0 && document.querySelector(steps[0]);
      if (!found) return;
      steps.shift();
      requestAnimationFrame(() => setTimeout(() => (steps.length > 0 ? found.click() : resolve(performance.now()))));
    }).observe(document, { childList: true, subtree: true });
  })`);
  await page.goto(server.url, { waitUntil: 'commit' });
  const time = await page.evaluate<number>('playable');
  await page.close();
  return time;
}

/** The peer: a page of the same server that is one small file, which costs the link alone. */
async function bareStart(link: object) {
  const page = await phone(link);
  await page.goto(`${server.url}icon.svg`);
  const time = await page.evaluate<number>('performance.getEntriesByType("navigation")[0].loadEventEnd');
  await page.close();
  return time;
}

/** The share of the display's frames that the page drew, while a finger circles for a few seconds. */
async function framesOnTime(page: Page, from: { x: number; y: number }) {
  const { hand } = await player(page, 'touch');
  await hand.down(from);
  await page.evaluate(
    'window.frameTimes = []; (function note(time) { if (time) frameTimes.push(time); requestAnimationFrame(note) })()',
  );
  const moves = [];
  for (const begun = performance.now(); performance.now() - begun < DRAG_TIME;) {
    const angle = (performance.now() - begun) / 250;
    moves.push(hand.move({ x: 190 + 90 * Math.cos(angle), y: 300 + 110 * Math.sin(angle) }));
    await new Promise((resolve) => setTimeout(resolve, FRAME));
  }
  const times = await page.evaluate<number[]>('frameTimes');
  await Promise.all(moves);
  await page.close();
  return (times.length - 1) / Math.round((times.at(-1)! - times[0]!) / FRAME);
}

async function drag() {
  const page = await phone();
  await setPace(page.context());
  await page.goto(`${server.url}#/ubongo`);
  await store(page, 'plans', { ubongo: { rivals: 3, level: 3, options: { side: 'hard' } } });
  await button(page, 'Play').tap();
  await openPile(page).tap();
  const { pieces } = await cardOn(matOf(page));
  const me = await player(page, 'touch');
  for (const piece of pieces) await me.take(piece);
  return framesOnTime(page, await centreOf(loose(matOf(page), pieces.at(-1)!)));
}

async function bareDrag() {
  const page = await phone();
  await page.setContent(`<meta name="viewport" content="width=device-width"><html style="touch-action: none; height: 100%"
    onpointermove="box.style.transform = 'translate(' + event.x + 'px,' + event.y + 'px)'">
    <div id="box" style="width: 120px; height: 120px; background: red; will-change: transform">`);
  return framesOnTime(page, { x: 50, y: 50 });
}

/** The kilobytes of JavaScript and texts that the home page holds or fetches, gzipped. */
async function weigh(savesData: boolean) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  if (savesData) await saveData(page);
  const scripts: Promise<number>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.body().then((body) => gzipSync(body).length));
  });
  await page.goto(server.url, { waitUntil: 'networkidle' });
  const inline = (await page.locator('script').allTextContents()).join('');
  const bytes = (await Promise.all(scripts)).reduce((a, b) => a + b, gzipSync(inline).length);
  await page.close();
  return bytes / 1000;
}

const [needed, fetched] = [await weigh(true), await weigh(false)];
console.log(
  `The first page needs ${needed.toFixed(1)} KB of JavaScript and texts, gzipped. The limit is 60.`,
);
console.log(`Without Save-Data, it then fetches ${(fetched - needed).toFixed(1)} KB for the games.\n`);

const starts: Record<string, object> = {};
for (const [name, link] of Object.entries(LINKS)) {
  const bare = median(await repeated(() => bareStart(link)));
  for (const game of ['ubongo', 'ubongo-big', 'dice']) {
    const pairs = await repeated(async () => [await start(game, link, false), await start(game, link, true)]);
    const [time, saving] = [median(pairs.map((pair) => pair[0]!)), median(pairs.map((pair) => pair[1]!))];
    starts[`${game}, ${name}`] = {
      ms: Math.round(time),
      'one small file, ms': Math.round(bare),
      ratio: +(time / bare).toFixed(1),
      'with Save-Data, ms': Math.round(saving),
    };
  }
}
console.log(
  `To a playable first game, CPU slowed ${SLOWDOWN} times, median of ${RUNS}. The targets are 2,000 ms on Fast 4G, and a ratio of 3 on Slow 4G.`,
);
console.table(starts);

const percent = (shares: number[]) => ({
  'median %': +(100 * median(shares)).toFixed(1),
  'worst %': +(100 * Math.min(...shares)).toFixed(1),
});
console.log(`Frames on time during a drag, CPU slowed ${SLOWDOWN} times. The target is 95%.`);
console.table({
  'a piece, in a race with three bots': percent(await repeated(drag)),
  'a bare square': percent(await repeated(bareDrag)),
});

await Promise.all([browser.close(), server.stop()]);
