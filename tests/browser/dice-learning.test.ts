import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { button, goTo, heading, inBrowser, link } from './testing/browsing.ts';
import { expectAccessible, expectFits } from './testing/checks.ts';
import { die, expectText, playShortTurn, totalsOn } from './testing/dice.ts';

async function tap(page, names) {
  for (const name of names.split(', ')) await die(page, name).tap();
}

inBrowser('learning dice', (open) => {
  it('marks each answer of a lesson, says why, and keeps its stars', async () => {
    const page = await open('#/dice/path/21', { device: 'phone' });
    await tap(page, 'black 5, black 6, black 7');
    await button(page, /^Keep 3/).tap();
    await button(page, 'Why?').tap();
    await expectText(
      page.getByRole('dialog'),
      'On the die that shows red 12: black 4 adds 1, black 13 adds 3',
    );
    await expectAccessible(page);
    await button(page, 'Close').tap();
    await tap(page, 'black 11, black 12');
    await button(page, /^Keep 5/).tap();
    await page.getByText('Nothing does better').waitFor();
    await expectFits(page);
    for (const names of [
      'red 3, blue 3, blue 10, orange 10, black 10',
      'orange 7, orange 8, red 6, red 7, red 8',
    ]) {
      await button(page, 'Next').tap();
      // The place in the lesson, and the first answer's miss, outlast a reload.
      await page.reload();
      await tap(page, names);
      await button(page, /^Keep 5/).tap();
      await page.getByText('Well done!').waitFor();
    }
    await button(page, 'Next').tap();
    await heading(page, /^2\sstars/).waitFor();
    await link(page, 'All the lessons').tap();
    await page.reload();
    await link(page, /^21 A promising pair 2\sstars/).waitFor();
    await goTo(page, '#/dice/path/31');
    await page.getByText('No page has this address').waitFor();
  });

  it('plays a past day’s challenge outside the streak, and shares a picture with a name', async () => {
    const before = async (page) => {
      await page.clock.setSystemTime('2027-01-21T12:00:00');
      await page.addInitScript(() => {
        navigator.canShare = () => true;
        navigator.share = async ({ text, files }) => void (window.shared = { text, type: files[0].type });
      });
    };
    const page = await open('#/dice/daily/2027-01-20/1/Zoé', { device: 'phone', before });
    await page.getByText('does not count for your streak').waitFor();
    await button(page, 'Play this day').tap();
    for (let round = 0; round < 6; round++) await playShortTurn(page);
    await link(page, '20 January 2027: Bronze medal').waitFor();
    const [total] = await totalsOn(page);
    await expectText(page.getByRole('main'), `You beat Zoé! ${total} against 1`);
    expect(await page.getByText('in a row').count()).toBe(0);

    await button(page, 'My picture').tap();
    await page.getByLabel('Your name').fill('Ana');
    await page.getByRole('img', { name: /Ana, Bronze medal/ }).waitFor();
    await expectAccessible(page);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Save the picture').tap(),
    ]);
    expect((await readFile(await download.path())).readUInt32BE(16)).toBe(1080);
    await button(page, 'Send').tap();
    expect(await page.evaluate(() => window.shared)).toEqual({
      text: expect.stringMatching(new RegExp(`🥉\\n.*#/dice/daily/2027-01-20/${total}/Ana$`)),
      type: 'image/png',
    });
  });
});
