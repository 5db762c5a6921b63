// Ubongo's board and tools, used carelessly: no work is lost, and nothing false is kept.
import { expect, it } from 'vitest';
import { button, goTo, heading, inBrowser, link, store } from './testing/browsing.ts';
import { expectAccessible, expectFits } from './testing/checks.ts';
import { centreOf } from './testing/fingers.ts';
import { doubleTap, pressNextAfter, tapAt } from './testing/pace.ts';
import { factsOn } from './testing/storage.ts';
import {
  cardOn,
  cellsOfLoose,
  giveUp,
  hurryUntil,
  inMiddle,
  loose,
  matOf,
  openPile,
  player,
  square,
  wrongPieceFor,
} from './testing/ubongo-player.ts';

const before = (page) => page.clock.install();
const stored = (page, name) =>
  page.evaluate((key) => JSON.parse(localStorage[key] ?? '{}').value, `tablee.${name}`);
const undo = (page) => page.getByRole('complementary').getByRole('button', { name: 'Undo' }).click();

inBrowser('Ubongo, used carelessly', (open) => {
  /** A game with no timer, at its first card. */
  async function racing(plan, device = 'phone') {
    const page = await open('#/ubongo', { device, before });
    await store(page, 'plans', { ubongo: { options: { timer: 'none' }, ...plan } });
    await button(page, 'Play').click();
    for (let seat = 0; seat <= (plan.guests?.length ?? 0); seat++)
      await openPile(matOf(page).nth(seat)).click();
    await hurryUntil(page.getByRole('img', { name: /^Pieces: / }));
    return page;
  }

  it('gives a card up with no timer, and lets the bot finish', async () => {
    const page = await racing({ rivals: 1 });
    await expectFits(page);
    await doubleTap(button(page, 'Give up this card'));
    await button(page, 'Give up?').tap();
    await page.getByText('Given up').waitFor();
    await expectAccessible(page);
    await hurryUntil(page.getByText('The card goes to Pixel').first());
  });

  it('keeps two people round a tablet out of each other’s way, and lets each give up', async () => {
    const page = await racing({ mode: 'together', guests: ['Zoé'] }, 'tablet');
    const [me, mat] = [await player(page, 'touch'), matOf(page, 'Zoé')];
    const { pieces } = await cardOn(mat);
    await expectFits(page);
    // With the clock stopped, a lock would last.
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
    for (const piece of [wrongPieceFor({ pieces }), ...pieces])
      await inMiddle(page, piece).dispatchEvent('click');
    await page.clock.resume();

    const from = await centreOf(loose(mat, pieces[0]));
    await me.hand.down(from, 0);
    await me.hand.move({ x: from.x + 30, y: from.y + 30 }, 0);
    await me.hand.down(await centreOf(button(page, 'Pause')), 1);
    await me.hand.up(1);
    await heading(page, 'Paused').waitFor();
    await me.hand.up(0);

    await page.getByRole('dialog').getByRole('button', { name: 'Give up the card of Zoé' }).tap();
    await page.getByRole('dialog').getByRole('button', { name: 'Give up?' }).tap();
    await mat.getByText('Given up').waitFor();
    await button(page, 'Give up the card of Player 1').tap();
    await button(page, 'Give up?').tap();
    await mat.getByText('The card is discarded').waitFor();
  });

  it('keeps as a best only what was solved with no pause or reload', async () => {
    const page = await racing({ mode: 'solo', options: { timer: 300 } }, 'desktop');
    const me = await player(page, 'mouse');
    const breaks = [() => button(page, 'Pause').click(), () => page.reload()];
    for (const [i, interrupt] of [null, ...breaks, null].entries()) {
      await hurryUntil(page.getByRole('img', { name: /^Pieces: / }));
      await page.clock.fastForward(2000);
      if (interrupt) await interrupt().then(() => button(page, 'Resume').click());
      await me.solve();
      await page.getByRole('img', { name: new RegExp(`^${i + 1}\\scards?$`) }).waitFor();
    }
    const counted = async () =>
      Object.values(await factsOn(page, 'solve/'))
        .toSorted((a, b) => a.at - b.at)
        .map(({ time }) => time !== null);
    await expect.poll(counted).toEqual([true, false, false, true]);
    expect(Object.values(await factsOn(page, 'run/'))).toMatchObject([{ kind: 'easy/300', cards: 1 }]);
  });

  it('turns a piece at each of four quick taps, and keeps each card’s pieces when the tab is closed', async () => {
    const first = await open('#/ubongo/practice/143zzr7cve', { device: 'phone' });
    const { solution } = await cardOn(matOf(first));
    const turns = async () => (await stored(first, 'drafts'))[0].value.at(-1).turns;
    const [point, seen] = [await centreOf(loose(matOf(first), solution[0].piece)), new Set()];
    for (let taps = 0; taps < 4; taps++) {
      await tapAt(first, point);
      seen.add(await turns());
      await pressNextAfter(first, 90);
    }
    expect(seen.size).toBe(4);
    await (await player(first, 'touch')).lay(matOf(first), solution[0]);
    const cells = await cellsOfLoose(loose(matOf(first), solution[0].piece));
    const [address, page] = [first.url(), await first.context().newPage()];
    await first.close();
    await page.goto(address.replace('143zzr7cve', '1447zs0hmf'));
    await loose(matOf(page), 17).dispatchEvent('click');
    await page.goto(address);
    await page.locator('[data-place=card]').waitFor();
    expect(await cellsOfLoose(loose(matOf(page), solution[0].piece))).toEqual(cells);
  });

  it('keeps only the latest hundred drafts', async () => {
    const value = Array.from({ length: 100 }, (_, i) => ({ name: 'mat.0', subject: `${i}`, value: [] }));
    const fill = (text) => (localStorage['tablee.drafts'] ??= text);
    const page = await open('#/ubongo/practice/1447zs0hmf', {
      before: (page) => page.addInitScript(fill, JSON.stringify({ version: 1, value })),
    });
    await loose(matOf(page), 17).dispatchEvent('click');
    const subjects = (await stored(page, 'drafts')).map(({ subject }) => subject);
    expect([subjects.length, subjects[0], subjects.at(-1)]).toEqual([100, '1', '1447zs0hmf']);
  });

  it('gives one hint for a double tap, and brings a cleared drawing and an abandoned climb back', async () => {
    const page = await open('#/ubongo/practice/143zzr7cve', { device: 'phone' });
    await doubleTap(button(page, 'Hint'));
    await matOf(page).getByText('This piece goes on the dotted line.').waitFor();

    await goTo(page, '#/ubongo/workshop');
    await square(page, { x: 1, y: 1 }).tap();
    await button(page, 'Start again').tap();
    await heading(page, /white area 0/).waitFor();
    await undo(page);
    await heading(page, /white area 1/).waitFor();

    await goTo(page, '#/ubongo/climb');
    await button(page, 'Start a climb').tap();
    await cardOn(matOf(page));
    await giveUp(page);
    await button(page, 'Next card').waitFor();
    await goTo(page, '#/ubongo/climb');
    await button(page, 'Start a climb').tap();
    await button(page, 'First card').waitFor();
    await undo(page);
    await page.getByRole('img', { name: /2\slives left/ }).waitFor();
    await expect.poll(async () => (await stored(page, 'ubongo.climb')).failed).toBe(1);
  });

  it('ends a tally after its last round, tells equal names apart, and undoes clearing it', async () => {
    const page = await open('#/ubongo/companion', { device: 'phone' });
    await store(page, 'ubongo.tally', {
      names: ['Léa', 'Léa', '', ''],
      variant: 'none',
      rounds: Array(7).fill([1]),
    });
    await page.getByText('Options').tap();
    await page.getByRole('radio', { name: 'Stop and discard' }).tap();
    await doubleTap(button(page, 'Score a round'), () => heading(page, 'Round 8').waitFor());
    await button(page, /Player 3/).tap();
    await button(page, 'Save').tap();
    await heading(page, 'Léa (2) wins!').waitFor();
    expect(await button(page, 'Score a round').count()).toBe(0);
    await expectAccessible(page);
    await button(page, 'Play again').tap();
    await page.getByRole('row', { name: 'Total 0 0 0 0' }).waitFor();
    await undo(page);
    await page.getByRole('row', { name: 'Total 0 28 1 0' }).waitFor();
  });

  it('undoes a tally’s dropped player, correction and deletion, and keeps what was written since', async () => {
    const page = await open('#/ubongo/companion', { device: 'phone' });
    const totals = (text) => page.getByRole('row', { name: `Total ${text}`, exact: true }).waitFor();
    async function score(opener, finisher) {
      await button(page, opener).tap();
      await button(page, finisher).tap();
      await button(page, 'Save').tap();
    }
    await store(page, 'ubongo.tally', { names: ['', '', 'Cy'], variant: 'none', rounds: [] });
    await page.getByText('Options').tap();
    await button(page, 'Players: less').tap();
    await page.getByRole('textbox', { name: 'Player 1' }).fill('Ann');
    await undo(page);
    await score('Score a round', /Cy/);
    await score('Correct round 1', /Ann/);
    await score('Score a round', /Player 2/);
    await undo(page);
    await totals('0 3 3');
    await button(page, 'Correct round 1').tap();
    await button(page, 'Delete this round').tap();
    await score('Score a round', /Ann/);
    await undo(page);
    await totals('3 3 3');
  });

  it('lets no offer to undo hide a card whose time runs', async () => {
    for (const address of ['#/ubongo', '#/ubongo/daily']) {
      const page = await open('#/ubongo/workshop', { device: 'phone', before });
      await store(page, 'plans', { ubongo: { mode: 'solo' } });
      await square(page, { x: 1, y: 1 }).tap();
      await button(page, 'Start again').tap();
      await button(page, 'Undo').waitFor();
      await goTo(page, address);
      await button(page, /^(Play|Start)$/).tap();
      if (address === '#/ubongo') await openPile(page).tap();
      await cardOn(matOf(page));
      expect(await button(page, 'Undo').count()).toBe(0);
    }
  });

  it('takes a step back at each quick tap on practice’s Undo', async () => {
    const page = await open('#/ubongo/practice/143zzr7cve', { device: 'phone' });
    const piece = loose(matOf(page), (await cardOn(matOf(page))).pieces[0]);
    for (let turns = 0; turns < 2; turns++) await tapAt(page, await centreOf(piece));
    await doubleTap(button(page, 'Undo'));
    await expect.poll(() => button(page, 'Undo').isDisabled()).toBe(true);
  });

  it('steps a timer down as it went up, and rings it after Back and a reload', async () => {
    const page = await open('#/ubongo/companion/timer', { device: 'phone', before });
    await store(page, 'ubongo.timer', { seconds: 75, endsAt: null });
    for (const seconds of [60, 55]) {
      await button(page, 'Length: less').tap();
      expect(await page.getByRole('timer').textContent()).toBe(`${seconds}`);
    }
    await doubleTap(button(page, 'Turn the timer'));
    await button(page, 'Stop').waitFor();
    await link(page, 'Back').tap();
    await goTo(page, '#/');
    await page.reload();
    await page.getByText('Tap the screen so that the timer can ring.').waitFor();
    await tapAt(page, { x: 2, y: 300 });
    await page.evaluate(() => {
      window.notes = 0;
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.notes++;
    });
    await page.getByText('Tap the screen').waitFor({ state: 'hidden' });
    await page.clock.fastForward(55_000);
    await page.getByText('Time’s up!').waitFor();
    await expect.poll(() => page.evaluate(() => window.notes)).toBeGreaterThan(0);
  });

  it('sums up every option that differs, and promises a last call only where there is one', async () => {
    const page = await open('#/ubongo');
    await store(page, 'plans', {
      ubongo: { options: { timer: 'none', variant: 'under', fewerColours: true } },
    });
    await page.getByText('Easy · no timer · Stop and put back · One colour for each player').click();
    const lastCall = page.getByText('after the first finisher');
    await page.getByRole('radio', { name: 'Play on' }).click();
    await lastCall.waitFor();
    await page.getByRole('radio', { name: 'Stop and discard' }).click();
    await lastCall.waitFor({ state: 'hidden' });
  });
});
