import { expect, it } from 'vitest';
import { button, goTo, heading, inBrowser, link } from './testing/browsing.ts';
import { expectAccessible } from './testing/checks.ts';
import { rollButton, startDice, stopButton, textOf, totalsOn } from './testing/dice.ts';

const isInSight = (target) =>
  target.evaluate((element) => element.getBoundingClientRect().bottom <= innerHeight);

inBrowser('the way into a game, and its end', (open) => {
  it('has both dailies and both paths in sight on a small phone, with their state', async () => {
    const page = await open('', { device: 'phone' });
    for (const name of [
      'Daily race To play',
      'Daily game To play',
      'The path Start here',
      'Lessons Start here',
    ])
      expect(await isInSight(link(page, name)), name).toBe(true);
  });

  it('tells the two boxes apart on a small phone, and leaves room for a game to carry on', async () => {
    const page = await startDice(open, {}, { device: 'phone' });
    await rollButton(page).waitFor();
    await goTo(page, '#/');
    const unfinished = page.getByRole('listitem').filter({ hasText: 'Rummikub Dés' });
    for (const one of [
      link(page, /^Ubongo The small box/),
      link(page, /^Big Ubongo The big box/),
      unfinished,
    ])
      expect(await isInSight(one)).toBe(true);
  });

  it('puts Play, the daily and the path first, the tools last, and offers the tutorial once', async () => {
    const page = await open('#/ubongo', { device: 'phone' });
    await page.getByText('University Games, 2008').waitFor();
    for (const first of [
      button(page, 'Play'),
      link(page, 'Daily race'),
      link(page, 'The path'),
      link(page, /^Learn$/),
    ])
      expect(await isInSight(first)).toBe(true);
    const tools = page.getByRole('navigation', { name: 'Tools' }).locator('strong');
    expect(await tools.allTextContents()).toEqual(['Workshop', 'With the real box', 'Print and play']);
    expect(await link(page, 'Tutorial').count()).toBe(0);
    await expectAccessible(page);
    await page.reload();
    await link(page, 'Tutorial').waitFor();
    expect(await link(page, /^Learn$/).count()).toBe(0);
    await goTo(page, '#/dice');
    await link(page, /^Learn$/).waitFor();
  });

  it('ends on a podium in the order of the sheet, with who led after each round', async () => {
    const plan = { mode: 'bots', rivals: 3, level: 1, options: { preset: 'en' } };
    const page = await startDice(open, plan, { device: 'phone', before: (page) => page.clock.install() });
    const move = rollButton(page)
      .or(stopButton(page))
      .and(page.getByRole('button', { disabled: false }));
    while (!(await heading(page, 'Game over').isVisible())) {
      if (await move.count()) await move.first().click();
      await page.clock.fastForward(2500);
    }
    const scores = await page
      .getByLabel('Ranking')
      .getByText(/^\d+\spoints?$/)
      .allTextContents();
    expect(scores.map((score) => parseInt(score))).toEqual((await totalsOn(page)).sort((a, b) => b - a));
    const leaders = page.getByLabel('Who led after each round').getByRole('listitem');
    await expect.poll(() => leaders.count()).toBe(5);
    const winner = await textOf(page.getByLabel('Ranking').locator('bdi').first());
    expect(await textOf(leaders.last())).toContain(winner);
    await expectAccessible(page);
  });
});
