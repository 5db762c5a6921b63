import { expect, it } from 'vitest';
import { button, goTo, heading, inBrowser, link } from './testing/browsing.ts';
import { expectAccessible, expectFits, settle } from './testing/checks.ts';
import {
  die,
  expectCaption,
  expectSpoken,
  playShortTurn,
  rerollButton,
  rollButton,
  SECRETS,
  startDice,
  stopButton,
  textOf,
  totalsOn,
} from './testing/dice.ts';
import { fixture } from './testing/storage.ts';
import { pressNextAfter, tapAt } from './testing/pace.ts';
import { centreOf, fingers } from './testing/fingers.ts';

const FIVE_ROUNDS = { preset: 'en' };

async function tabTo(page, target) {
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`The keyboard cannot reach ${target}.`);
}

inBrowser('Rummikub Dés', (open) => {
  it('is played to the end with a mouse, against a bot that the coach advises', async () => {
    const page = await startDice(open, { mode: 'bots', rivals: 1, level: 3, options: FIVE_ROUNDS });
    const coach = page.waitForEvent('worker');
    let total = 0;
    for (let round = 0; round < 5; round++) {
      // The opening and the bot are hurried through the very button, until the turn is ours.
      while (!(await button(page, 'Stop').isVisible())) {
        await button(page, 'Faster')
          .click({ timeout: 500 })
          .catch(() => undefined);
      }
      total += await playShortTurn(page);
      await button(page, /^Stop ./).waitFor({ state: 'detached' });
    }
    await heading(page, /wins!|You win!|share the win/).waitFor();
    await coach;
    const [mine, bots] = await totalsOn(page);
    expect(mine).toBe(total);
    expect(bots).toBeGreaterThan(0);
    await button(page, 'Rematch').click();
    await page.getByText('Round 1 of 5', { exact: true }).waitFor();
    expect(await totalsOn(page)).toEqual([0, 0]);
  });

  it('is played to the end by taps on a phone, across a reload', async () => {
    const page = await startDice(open, { options: FIVE_ROUNDS }, { device: 'phone' });
    await rollButton(page).tap();
    await expectCaption(page, 'Roll 1 of 3 · 6 points Run of 3 + group of 3');
    const [four, five, orange] = await Promise.all(
      ['black 4', 'black 5', 'orange 5'].map((name) => centreOf(die(page, name))),
    );
    expect([four.y, orange.x]).toEqual([five.y, five.x]);

    await die(page, 'black 4').tap();
    await expectCaption(page, '3 points Group of 3');
    expect(await textOf(stopButton(page))).toBe('Stop 6 points');
    await die(page, 'red 7').tap();
    await die(page, 'black 4').tap();
    await page.reload();
    expect(await die(page, 'red 7').getAttribute('aria-pressed')).toBe('true');
    expect(await textOf(rerollButton(page))).toBe('Roll 3 dice 2 rolls left');
    await rerollButton(page).tap();
    await expectCaption(page, 'Roll 2 of 3');

    await page.reload();
    expect(await die(page, 'red 7').getAttribute('aria-pressed')).toBe('true');
    await rerollButton(page).tap();
    await expectCaption(page, 'You score');
    let [total] = await totalsOn(page);
    expect(total).toBeGreaterThanOrEqual(6);
    for (let round = 1; round < 5; round++) total += await playShortTurn(page, (target) => target.tap());
    await heading(page, `${total} points`).waitFor();
    await expectAccessible(page);

    await link(page, 'Replay').tap();
    await button(page, 'Next move').tap();
    await page.keyboard.press('ArrowRight');
    await expectCaption(page, 'Roll 2 of 3');
    await page.keyboard.press('ArrowLeft');
    await expectCaption(page, 'Roll 1 of 3 · 6 points');
    await expectFits(page);
    await expectAccessible(page);
  });

  it('is played to the end by keyboard, and told to a screen reader', async () => {
    const page = await startDice(open, { options: FIVE_ROUNDS }, { reducedMotion: 'reduce' });
    const enter = async (target) => {
      await tabTo(page, target);
      await expect.poll(() => target.isEnabled(), { timeout: 30_000 }).toBe(true);
      await page.keyboard.press('Enter');
    };
    await enter(rollButton(page));
    await expectSpoken(
      page,
      'Me, roll 1 of 3: red 10, red 2, black 4, black 5, black 6, red 6, red 7, blue 5, orange 5. 6 points. run: black 4, black 5, black 6.',
    );
    expect(
      await page.evaluate(
        () => document.getAnimations().filter((one) => one.effect.getTiming().duration > 0).length,
      ),
    ).toBe(0);
    await tabTo(page, die(page, 'black 4'));
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Space');
    await expectSpoken(page, /0 points$/);
    expect(await die(page, 'black 5').getAttribute('aria-pressed')).toBe('false');
    await enter(stopButton(page));
    await expectSpoken(page, 'You score 6 points. Run of 3 + group of 3. Total: 6. Round 2 of 5. Your turn.');
    await page.getByRole('cell', { name: /^6\spoints, Total 6$/ }).waitFor();
    for (let round = 1; round < 5; round++) await playShortTurn(page, enter);
    await heading(page, /^\d+\spoints$/).waitFor();
  });

  it('plays one move for a double tap, or for Roll and Stop together', async () => {
    const page = await startDice(open, { mode: 'together', guests: ['Bea'] }, { device: 'phone' });
    async function tapQuickly(first, second) {
      await first.tap({ trial: true });
      const points = await Promise.all([first, second].map(centreOf));
      await tapAt(page, points[0]);
      await settle(page);
      await pressNextAfter(page, 150);
      await tapAt(page, points[1]);
      await settle(page);
    }
    await tapQuickly(rollButton(page), rollButton(page));
    await expectCaption(page, 'Roll 1 of 3');
    await tapQuickly(rerollButton(page), stopButton(page));
    await expectCaption(page, 'Roll 2 of 3');
    await tapQuickly(rerollButton(page), rerollButton(page));
    await expectCaption(page, 'scores');
    await rollButton(page).tap();
    await tapQuickly(stopButton(page), rerollButton(page));
    await expectCaption(page, 'scores');
    await page.getByText('Round 2 of 6', { exact: true }).waitFor();
  });

  it('celebrates a run of nine, which fits every screen', async () => {
    const page = await startDice(open, {}, { secret: SECRETS.longRun });
    await rollButton(page).click();
    await expectCaption(page, '30 points Run of nine');
    await expectFits(page);
    await expectAccessible(page);
    const confetti = page.locator('[class*=confetti]').first().waitFor({ state: 'attached' });
    await stopButton(page).click();
    await confetti;
    expect(await totalsOn(page)).toEqual([30]);
  });

  it('fits eight players and thirty rounds on every screen, and plays with text at 200%', async () => {
    const guests = ['Bea', 'Jean-Christophe de la Tour', 'Dan', 'Eve', 'Fatou', 'Gus', 'Hélène'];
    const page = await startDice(
      open,
      { mode: 'together', guests, options: { rounds: 30 } },
      { device: 'phone' },
    );
    await button(page, 'Pause').waitFor();
    await expectFits(page);
    await rollButton(page).tap();
    await stopButton(page).waitFor();
    await expectFits(page);
    await expectAccessible(page);
    await button(page, 'Score sheet').tap();
    expect(await page.getByRole('dialog').getByRole('row').count()).toBe(32);
    await expectAccessible(page);
    await button(page, 'Close').tap();
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    const { size, isCut } = await rerollButton(page).evaluate((element) => ({
      size: parseFloat(getComputedStyle(element).fontSize),
      isCut: [...element.children].some((line) => line.scrollWidth > line.clientWidth),
    }));
    expect([size >= 32, isCut]).toEqual([true, false]);
    await stopButton(page).tap();
    await expectCaption(page, 'scores');
  });

  it('scores what is laid by hand, by drag, taps or keys, and shows what was missed', async () => {
    const page = await startDice(open, { options: { byHand: true } }, { device: 'phone' });
    await rollButton(page).tap();
    expect(await textOf(stopButton(page))).toBe('Stop and lay out');
    await stopButton(page).tap();
    await expectCaption(page, 'Lay out your dice');
    await settle(page);
    const cell = (row, column) => button(page, new RegExp(`^Row ${row}, column ${column}:`));
    const hand = await fingers(page);
    await hand.drag(await centreOf(die(page, 'black 4')), await centreOf(cell(1, 1)));
    await hand.down(await centreOf(die(page, 'red 2')));
    await hand.move(await centreOf(cell(4, 4)));
    await hand.cancel();
    await die(page, 'black 5').tap();
    await cell(1, 2).tap();
    await die(page, 'black 6').press('Enter');
    await cell(1, 2).press('ArrowRight');
    await page.keyboard.press('Enter');
    await expectCaption(page, '3 points Run of 3');

    async function dragByMouse(from, to) {
      await from.hover();
      await page.mouse.down();
      await to.hover({ force: true });
      await page.mouse.up();
    }
    await dragByMouse(die(page, 'blue 5'), cell(2, 2));
    await dragByMouse(die(page, 'orange 5'), cell(3, 2));
    await expectCaption(page, '6 points Run of 3 + group of 3');
    await page.reload();
    await expectCaption(page, '6 points Run of 3 + group of 3');
    await button(page, 'Take back blue 5').tap();
    await expectCaption(page, '3 points Run of 3');
    expect(await textOf(cell(4, 4))).toMatch(/empty/);
    await expectFits(page);
    await expectAccessible(page);

    await button(page, /^Score 3/).tap();
    await page.getByText(/The best layout: 6/).waitFor();
    await expectAccessible(page);
    await button(page, 'Play on').tap();
    expect(await totalsOn(page)).toEqual([3]);
  });

  it('teaches a turn by playing it, through a reload, and illustrates the rules', async () => {
    const page = await open('#/dice/tutorial', { device: 'phone' });
    await rollButton(page).tap();
    await die(page, 'black 13').tap();
    expect(await die(page, 'black 13').getAttribute('aria-pressed')).toBe('false');
    await expectFits(page);
    await expectAccessible(page);
    for (const name of ['red 5', 'red 6', 'red 7', 'Roll', 'blue 7', 'orange 7', 'joker'])
      await die(page, name).tap();
    await page.reload();
    await expectCaption(page, '7 points You can always change your mind');
    for (const name of ['joker', 'Roll']) await die(page, name).tap();
    await expectCaption(page, '15 points All nine dice joined up');
    await button(page, 'Play a real game').tap();

    await page.locator('summary').tap();
    await expectAccessible(page);
    await link(page, /^Rules/).tap();
    await page.getByRole('figure').first().waitFor();
    const points = await page.locator('figcaption .badge').allTextContents();
    expect(points.map((text) => parseInt(text))).toEqual([4, 3, 3, 6, 15, 20, 20, 30]);
    await expectAccessible(page);
    await goTo(page, '#/dice/tutorial');
    await rollButton(page).waitFor();
  });

  it('opens both small tutorials at a stored step', async () => {
    const page = await open('#/dice');
    await page.evaluate(
      (drafts) => localStorage.setItem('tablee.drafts', JSON.stringify(drafts)),
      fixture('tutorial-drafts-1'),
    );
    await page.reload();
    await goTo(page, '#/dice/tutorial');
    await expectCaption(page, '7 points You can always change your mind');
    await goTo(page, '#/ubongo/tutorial');
    await page.getByText('2/5').waitFor();
  });
});
