// Takes the README's picture again from the built page: `npm run screenshots`.
import { button, store } from '../tests/browser/testing/browsing.ts';
import { settle } from '../tests/browser/testing/checks.ts';
import { DEVICES, launch } from '../tests/browser/testing/chromium.ts';
import { bestKeep, rollButton, startDice, stopButton } from '../tests/browser/testing/dice.ts';
import { centreOf } from '../tests/browser/testing/fingers.ts';
import { setPace } from '../tests/browser/testing/pace.ts';
import { staticHost } from '../tests/browser/testing/static-host.ts';
import { cardOn, loose, matOf, openPile, player } from '../tests/browser/testing/ubongo-player.ts';

const [browser, host] = await Promise.all([launch(), staticHost()]);
const shots: Buffer[] = [];

async function open(address: string, { before, ...options } = {}) {
  const page = await browser.newPage({ ...DEVICES.phone, deviceScaleFactor: 2, locale: 'en-GB', ...options });
  await setPace(page.context());
  await before?.(page);
  await page.goto(host.url + address);
  return page;
}

async function shoot(page) {
  await settle(page);
  shots.push(await page.screenshot());
}

const race = await open('#/ubongo');
await store(race, 'plans', { ubongo: { rivals: 3, level: 3, options: { side: 'hard' } } });
await button(race, 'Play').tap();
await openPile(race).tap();
const [me, mat] = [await player(race, 'touch'), matOf(race)];
const { pieces, solution } = await cardOn(mat);
await me.take(pieces[0]);
await race
  .getByRole('img', { name: /found: 1/ })
  .first()
  .waitFor();
await shoot(race);
for (const piece of pieces.slice(1)) await me.take(piece);
await me.lay(mat, solution[0]);
await race
  .getByRole('img', { name: /laid: 1/ })
  .first()
  .waitFor();
await me.orient(mat, solution[1]);
const to = await me.aim(mat, solution[1]);
await me.hand.down(await centreOf(loose(mat, solution[1].piece)));
await me.hand.move({ x: to.x + 10, y: to.y + 20 });
await mat.locator('[data-fits]').waitFor();
await shoot(race);

for (const colorScheme of ['light', 'dark']) {
  const page = await startDice(open, {}, { colorScheme });
  await rollButton(page).tap();
  await stopButton(page).waitFor();
  if (colorScheme === 'dark') {
    await button(page, 'Ask the coach').tap();
    await bestKeep(page).waitFor();
  }
  await page.waitForTimeout(1500);
  await shoot(page);
}

const sheet = await browser.newPage({ viewport: { width: 1500, height: 640 } });
const pictures = shots.map((shot) => `<img src="data:image/png;base64,${shot.toString('base64')}">`);
await sheet.setContent(
  `<style>body { display: flex; gap: 20px; margin: 0 } img { width: 360px; border-radius: 20px }</style>${pictures.join('')}`,
);
await sheet.screenshot({ path: 'docs/screens.png', omitBackground: true });
await Promise.all([browser.close(), host.stop()]);
