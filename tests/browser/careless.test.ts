// A careless player, from each screen in turn. `SEED` and `STEPS` try other walks, and longer ones.
import { expect, it, onTestFailed } from 'vitest';
import { seededRandom } from '../../src/table/random.ts';
import { button, inBrowser } from './testing/browsing.ts';
import { aimAt, controlsOn, exposeControls } from './testing/controls.ts';
import { pressNextAfter, tapAt } from './testing/pace.ts';
import { SCREENS, useScreens } from './testing/screens.ts';
import { lostBetween, watchStoring, workOn } from './testing/stored-work.ts';

const SEED = process.env.SEED ?? '1';
const STEPS = Number(process.env.STEPS ?? 20);

const JUMPS = [3000, 3000, 200_000, 14 * 3_600_000];
const TYPED = ['Zoé', '', 'R5 joker', '<b>=1+1'];
/** The test reads the page in English. */
const OTHER_LANGUAGE = /Français|Deutsch|Nederlands/;
/** What closes a dialog, or opens a table's menu. */
const WAY_ON = /(^| > )(Close|Pause|Menu)$/;

inBrowser('a careless player', (open) => {
  const enter = useScreens(open);

  it.each(Object.keys(SCREENS))('meets no error, dead end or loss, from %s', async (screen) => {
    const random = seededRandom(`${SEED}/${screen}`);
    const pick = (choices) => choices[random.below(choices.length)];
    let untilStored;
    const page = await enter(screen, async (page) => {
      await exposeControls(page);
      untilStored = await watchStoring(page);
    });
    const walk = [];
    onTestFailed(() => console.log(walk.join('\n')));

    async function tap(names, times) {
      const name = pick(names.filter((name) => !OTHER_LANGUAGE.test(name)));
      const [point, gap, text] = [
        await aimAt(page, name, random.below(64)),
        120 + random.below(160),
        pick(TYPED),
      ];
      walk.push(`${times} × ${name}`);
      if (!point) return;
      await tapAt(page, point);
      if (times === 2) await pressNextAfter(page, gap).then(() => tapAt(page, point));
      const field = page.locator(':focus:is([type=text], textarea)');
      if (await field.count()) await page.keyboard.insertText(text);
    }
    async function goBack() {
      walk.push('back');
      await page.goBack();
      if (page.url().endsWith('.svg')) await page.goForward();
    }
    function reload() {
      walk.push('reload');
      return page.reload();
    }
    function moveClock() {
      const jump = pick(JUMPS);
      walk.push(`${jump} ms later`);
      return page.clock.fastForward(jump);
    }
    const [once, twice] = [(names) => tap(names, 1), (names) => tap(names, 2)];
    const deeds = [...Array(8).fill(once), ...Array(4).fill(twice), goBack, reload, moveClock, moveClock];

    async function hasWayOn() {
      const names = await controlsOn(page);
      const hasLink = () => page.evaluate(() => window.findControls().some(({ element }) => element.hash));
      return names.some((name) => WAY_ON.test(name)) || (await hasLink());
    }

    let work = await workOn(page);
    for (let step = 0; step < STEPS; step++) {
      await pick(deeds)(await controlsOn(page));
      walk.push(`  at ${new URL(page.url()).hash}`);
      await expect.poll(hasWayOn, { message: 'a way on' }).toBe(true);
      await untilStored();
      const now = await workOn(page);
      const lost = lostBetween(work, now);
      // What an undo takes away is what the player asked it to.
      if (lost.length === 0 || walk.at(-2).endsWith('Undo')) {
        work = now;
        continue;
      }
      walk.push(`undo the loss of ${lost}`);
      await button(page, 'Undo').tap();
      await expect.poll(async () => lostBetween(work, await workOn(page))).toEqual([]);
    }
  });
});
