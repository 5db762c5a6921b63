// Takes the README's picture again from the built page: `npm run screenshots`.
import { button, goTo, heading, store } from '../tests/browser/testing/browsing.ts';
import { settle } from '../tests/browser/testing/checks.ts';
import { DEVICES, launch } from '../tests/browser/testing/chromium.ts';
import { bestKeep, rollButton, startDice, stopButton } from '../tests/browser/testing/dice.ts';
import { centreOf } from '../tests/browser/testing/fingers.ts';
import { setPace } from '../tests/browser/testing/pace.ts';
import { staticHost } from '../tests/browser/testing/static-host.ts';
import {
  cardOn,
  hurryUntil,
  loose,
  matOf,
  openPile,
  player,
} from '../tests/browser/testing/ubongo-player.ts';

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
  await page.waitForLoadState('networkidle');
  await settle(page);
  shots.push(await page.screenshot());
}

await shoot(await open(''));
await shoot(await open('#/ubongo/path'));

const race = await open('#/ubongo');
await store(race, 'plans', { ubongo: { rivals: 3, level: 3, options: { side: 'hard' } } });
await button(race, 'Play').tap();
await openPile(race).tap();
const [me, mat] = [await player(race, 'touch'), matOf(race)];
const { pieces, solution } = await cardOn(mat);
for (const piece of pieces) await me.take(piece);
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

const big = await open('#/ubongo-big', { before: (page) => page.clock.install() });
await store(big, 'plans', { 'ubongo-big': { rivals: 2 } });
await button(big, 'Play').tap();
const rows = big.getByRole('button', { name: /^Row/, disabled: false });
for (let round = 0; round < 3; round++) {
  await big.clock.fastForward(800);
  await rows.last().tap();
  await hurryUntil(big.getByRole('img', { name: /^Pieces: / }));
  await big.clock.fastForward(1900);
  await (await player(big, 'touch')).solve();
  await hurryUntil(rows);
}
await big.waitForTimeout(1200);
await shoot(big);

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

const game = await startDice(
  open,
  { mode: 'bots', rivals: 2, level: 1 },
  { before: (page) => page.clock.install() },
);
const enabled = game.getByRole('button', { disabled: false });
const move = rollButton(game).and(enabled);
while (!(await heading(game, 'Game over').isVisible())) {
  if (await stopButton(game).and(enabled).count()) await stopButton(game).tap();
  else if (await move.count()) await move.tap();
  await game.clock.fastForward(2500);
}
await game.getByText('First level').waitFor();
await shoot(game);
await goTo(game, '#/dice/progress');
await heading(game, 'Wins and bests').waitFor();
await shoot(game);

const sheet = await browser.newPage({ viewport: { width: 1500, height: 1300 } });
const pictures = shots.map((shot) => `<img src="data:image/png;base64,${shot.toString('base64')}">`);
await sheet.setContent(
  `<style>body { display: flex; flex-wrap: wrap; gap: 20px; margin: 0 } img { width: 360px; border-radius: 20px }</style>${pictures.join('')}`,
);
await sheet.screenshot({ path: 'docs/screens.png', omitBackground: true });
await Promise.all([browser.close(), host.stop()]);
