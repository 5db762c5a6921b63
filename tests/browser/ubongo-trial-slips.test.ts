// The daily race and the climb, used carelessly: no time is given back, and no way on is lost.
import { expect, it } from 'vitest';
import { button, goTo, heading, inBrowser, link, store } from './testing/browsing.ts';
import { playFor } from './testing/pace.ts';
import { addFacts, factsOn } from './testing/storage.ts';
import { cardOn, giveUp, inMiddle, matOf, player, secondsOn } from './testing/ubongo-player.ts';

const NOON = '2027-01-31T12:00:00';
const before = (page) => page.clock.install({ time: NOON });
const tryOn = async (page) => Object.entries(await factsOn(page, 'race/2027-01-31/'))[0];

async function leave(page) {
  await button(page, 'Pause').click();
  await button(page, 'Leave').click();
}

inBrowser('a time trial', (open) => {
  /** Starts today's race, and lets 100 s go by on its first card. */
  async function racing(options = {}) {
    const page = await open('#/ubongo/daily', { before, ...options });
    await button(page, 'Start').click();
    await cardOn(matOf(page));
    await playFor(page, 100_000);
    return page;
  }

  async function expectSolvedInAbout100s(page) {
    await (await player(page, 'mouse')).solve();
    await button(page, 'Next card').waitFor();
    await expect.poll(async () => (await tryOn(page))[1].times).toHaveLength(1);
    const [time] = (await tryOn(page))[1].times;
    expect(time).toBeGreaterThanOrEqual(99_500);
    expect(time).toBeLessThan(200_000);
  }

  it('keeps its time when a second window resumes it', async () => {
    const page = await racing();
    const second = await page.context().newPage();
    await second.goto(page.url().replace(/#.*/, '#/ubongo/daily'));
    await button(second, 'Resume').click();
    await cardOn(matOf(second));
    await expectSolvedInAbout100s(page);
  });

  it('keeps its time when its page crashes', async () => {
    const page = await racing();
    const [context, address] = [page.context(), page.url()];
    const later = await context.newPage();
    await later.goto(address.replace(/#.*/, '#/about'));
    const [code] = address.split('/').slice(-1);
    await later.waitForFunction(
      ([code, least]) => JSON.parse(localStorage['tablee.pauses'] ?? '{}').value?.[code] >= least,
      [code, Date.parse(NOON) + 100_000],
    );
    const session = await context.newCDPSession(page);
    await Promise.all([page.waitForEvent('crash'), void session.send('Page.crash').catch(() => undefined)]);
    await later.goto(address);
    await button(later, 'Resume').click();
    expect(await secondsOn(later)).toBeGreaterThanOrEqual(99);
  });

  it.each([3_600_000, -3_600_000])(
    'keeps its time when the device’s clock is set by %i ms',
    async (shift) => {
      const page = await racing();
      await page.evaluate((shift) => {
        const now = Date.now;
        Date.now = () => now() + shift;
      }, shift);
      await expectSolvedInAbout100s(page);
    },
  );

  it('counts a piece once while the table confirms it', async () => {
    const page = await open('#/ubongo/daily', { before });
    await button(page, 'Start').click();
    const { pieces } = await cardOn(matOf(page));
    await matOf(page).evaluate((mat) => {
      window.captions = [];
      const note = () => window.captions.push(/One more|Cover/.exec(mat.textContent)?.[0]);
      new MutationObserver(note).observe(mat, { subtree: true, childList: true, characterData: true });
    });
    await inMiddle(page, pieces[0]).click();
    // Moves are stored in order, so the piece is confirmed once the pause shows.
    await button(page, 'Pause').click();
    await heading(page, 'Paused').waitFor();
    expect(await page.evaluate(() => [...new Set(window.captions)])).toEqual(['One more']);
  });

  it('loses no sand while the page is frozen, and loses the card when the sand does run out', async () => {
    const page = await open('#/ubongo/climb', { before });
    await button(page, 'Start a climb').click();
    await cardOn(matOf(page));
    await playFor(page, 10_000);
    const sand = await secondsOn(page);
    await page.clock.fastForward(1_000_000);
    await (await player(page, 'mouse')).take((await cardOn(matOf(page))).pieces[0]);
    await page.getByText('One more').first().waitFor();
    await expect.poll(() => secondsOn(page)).toBeGreaterThan(0);
    expect(await secondsOn(page)).toBeLessThanOrEqual(sand);
    await playFor(page, 1000 * sand);
    await page.getByRole('img', { name: '0\u00a0cards, 2\u00a0lives left' }).waitFor();
  });

  it('holds the lock of a wrong piece through a pause, and claims no piece meanwhile', async () => {
    const page = await open('#/ubongo/daily', { before });
    await button(page, 'Start').click();
    const { pieces } = await cardOn(matOf(page));
    await page.clock.pauseAt(Date.parse(NOON) + 60_000);
    const press = (target) => target.dispatchEvent('click');
    await press(inMiddle(page, 0));
    await press(button(page, 'Pause'));
    await heading(page, 'Paused').waitFor({ state: 'attached' });
    await page.clock.runFor(2000);
    await press(button(page, 'Resume'));
    await matOf(page).waitFor();
    await press(inMiddle(page, pieces[0]));
    await page.clock.runFor(600);
    expect(await page.getByRole('log').textContent()).not.toContain('Taken');
    await press(inMiddle(page, pieces[0]));
    await page.getByText('One more piece to find').waitFor();
  });

  it('stays one step from its game’s page, and leads from yesterday to today', async () => {
    const page = await open('#/ubongo', { before });
    await link(page, /^Daily race/).click();
    await button(page, 'Start').click();
    await cardOn(matOf(page));
    await leave(page);
    await button(page, 'Resume').click();
    await button(page, 'Pause').click();
    await button(page, 'Rules').click();
    await page.getByText(/^Five cards/).waitFor();
    await page.goBack();
    await button(page, 'Play').waitFor();

    await page.clock.fastForward(3 * 86_400_000);
    await goTo(page, '#/ubongo/daily/2027-01-31');
    await link(page, 'Today’s race').click();
    await heading(page, '3 February 2027').waitFor();
  });

  it('moves on to the new day at midnight, and keeps the streak of a race begun just before', async () => {
    const page = await open('#/ubongo/daily', { before });
    await store(page, 'ubongo.days', { '2027-01-30': { times: [9000], spent: 0, isOnTime: true } });
    await page.clock.pauseAt('2027-01-31T23:59:53');
    await button(page, 'Start').dispatchEvent('click');
    await page.waitForURL(/#\/game/);
    await page.clock.resume();
    await cardOn(matOf(page));
    await page.clock.fastForward(20_000);
    await goTo(page, '#/ubongo/daily');
    await page.getByText('1\u00a0day in a row').waitFor();
    await link(page, 'Finish yesterday’s race').click();
    await button(page, 'Resume').click();
    await (await player(page, 'mouse')).solve();
    await button(page, 'Next card').click();
    await page.getByText('2/5').waitFor();
    await goTo(page, '#/ubongo/daily');
    await page.getByText('2\u00a0days in a row').waitFor();
    await page.clock.fastForward(86_400_000);
    await heading(page, '2 February 2027').waitFor();
    // The card was left for a while, so its time is no best.
    expect(Object.values(await factsOn(page, 'solve/'))).toMatchObject([{ time: null }]);
  });

  it('gives no second try at a table that the day has gone on without', async () => {
    const page = await racing();
    const older = page.url();
    await goTo(page, '#/ubongo/daily');
    await button(page, 'Resume').waitFor();
    const [name, day] = await tryOn(page);
    await addFacts(page, [
      { key: `race/2027-01-31/${name}`, version: 1e13, value: { ...day, code: 'race-2027-01-31-other' } },
    ]);
    await page.goto(older);
    await page.waitForURL(/#\/ubongo\/daily$/);
    await button(page, 'Resume').click();
    await expectSolvedInAbout100s(page);
  });

  it('offers only the latest climb and day to carry on, until an older one is resumed', async () => {
    const page = await open('#/ubongo/climb', { before });
    const lives = (count) => page.getByRole('img', { name: `0\u00a0cards, ${count}\u00a0lives left` });
    await button(page, 'Start a climb').click();
    await cardOn(matOf(page));
    const older = page.url();
    await giveUp(page);
    await lives(2).waitFor();
    await leave(page);
    await button(page, 'Start a climb').click();
    await button(page, 'First card').click();
    await cardOn(matOf(page));
    await leave(page);
    await page.goto(older);
    await heading(page, 'Paused').waitFor();
    await goTo(page, '#/ubongo/climb');
    await button(page, 'Start a climb').waitFor();
    expect(await lives(3).count()).toBe(1);

    for (const day of ['2027-01-01', '2027-01-02']) {
      await goTo(page, `#/ubongo/daily/${day}`);
      await button(page, 'Start').click();
      await cardOn(matOf(page));
    }
    await goTo(page, '#/');
    await expect
      .poll(() => page.getByRole('listitem').allTextContents())
      .toEqual([expect.stringContaining('2 January 2027'), expect.stringContaining('the climb')]);

    await page.goto(older);
    await button(page, 'Resume').click();
    await leave(page);
    await button(page, 'Start a climb').waitFor();
    expect(await lives(2).count()).toBe(1);
  });

  it('offers today’s race to carry on, whichever day was played since', async () => {
    const page = await racing();
    await goTo(page, '#/ubongo/daily/2027-01-30');
    await button(page, 'Start').click();
    await cardOn(matOf(page));
    await goTo(page, '#/');
    await link(page, '31 January 2027').waitFor();
  });
});
