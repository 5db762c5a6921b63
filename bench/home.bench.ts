// The home page of a linked player with a long past, beside one with a short past, on a slow phone.
import { readFileSync } from 'node:fs';
import { CHROMIUM, DEVICES, launch } from '../tests/browser/testing/chromium.ts';
import { fillStorage, fixture } from '../tests/browser/testing/storage.ts';
import { startServer } from '../tests/testing/server.ts';

if (!CHROMIUM) {
  console.log('Skipped: Chromium is not on the PATH, nor named in CHROMIUM.');
  process.exit();
}

const RUNS = process.argv.includes('--quick') ? 3 : 21;
const SLOWDOWN = 4;
const SIZES = [100, 10_000];

const [browser, server] = await Promise.all([launch(), startServer()]);
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;
const sample = JSON.parse(
  readFileSync(new URL('../src/notation/fixtures/player-1.json', import.meta.url), 'utf8'),
).facts;

/** Each result comes with its game's line and log, and a solved card. */
function factsFor(results: number) {
  const kinds = ['result/', 'finished/', 'log/', 'solve/'];
  const models = kinds.map((kind) => sample.find(({ key }) => key.startsWith(kind)));
  const past = Array.from({ length: results }, (_, n) =>
    models.map((model, i) => ({ ...model, key: `${kinds[i]}game${n}.0` })),
  );
  return [...past.flat(), ...sample.filter(({ key }) => key.startsWith('profile/'))].map((fact) => ({
    ...fact,
    person: 'first',
    sentIn: 0,
  }));
}

async function phoneWith(results: number) {
  const page = await browser.newPage({ ...DEVICES.phone, locale: 'en-GB', serviceWorkers: 'block' });
  await page.goto(`${server.url}icon.svg`);
  const { tables, events } = fixture('browser-1');
  const values = {
    'tablee.token': { version: 1, value: `a-player-with-${results}-results` },
    'tablee.sync': { version: 1, value: { isOn: true } },
  };
  await fillStorage(page, { tables, events, values, facts: factsFor(results) });
  await page.goto(`${server.url}#/me/devices`);
  await page.getByText(/^Up to date/).waitFor({ timeout: 600_000 });
  // The page is whole once it shows the games to carry on and the offer of a way back, which both wait for storage.
  await page.addInitScript(`window.whole = new Promise((resolve) => new MutationObserver(() => {
    if (document.querySelector('[class*=game-row_]') && document.querySelector('[class*=reminder_]'))
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }).observe(document, { childList: true, subtree: true }))`);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return page;
}

const pages = [await phoneWith(SIZES[0]), await phoneWith(SIZES[1])];
const times: number[][] = [[], []];
for (let run = 0; run < RUNS; run++) {
  for (const [i, page] of pages.entries()) {
    await page.goto(server.url, { waitUntil: 'commit' });
    times[i].push(await page.evaluate<number>('whole'));
    await page.goto(`${server.url}icon.svg`);
  }
}
console.log(
  `To the whole home page, CPU slowed ${SLOWDOWN} times, median of ${RUNS}, in turns. The target is a ratio of 1.`,
);
console.table(
  Object.fromEntries(
    SIZES.map((size, i) => [
      `${size} results`,
      { ms: Math.round(median(times[i])), ratio: +(median(times[i]) / median(times[0])).toFixed(2) },
    ]),
  ),
);

await Promise.all([browser.close(), server.stop()]);
