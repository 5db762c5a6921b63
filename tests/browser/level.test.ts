import { expect, it, onTestFinished } from 'vitest';
import { startServer } from '../testing/server.ts';
import { button, goTo, heading, inBrowser, link, store } from './testing/browsing.ts';
import { expectText, playShortTurn, rollButton, startDice } from './testing/dice.ts';

/** Gives a person facts, as a page that closed before it could store them would have left them. */
const giveFacts = (facts) => (page) =>
  page.addInitScript((value) => {
    if (!sessionStorage.given)
      localStorage.setItem('tablee.pending-facts', JSON.stringify({ version: 1, value }));
    sessionStorage.given = 'yes';
  }, facts);

inBrowser('a player’s level', (open) => {
  it('comes from a first game of dice, names the mistake, and sets the bots of the next', async () => {
    const page = await startDice(open, {}, { device: 'phone' });
    for (let round = 0; round < 6; round++) await playShortTurn(page);
    const changes = page.getByRole('region', { name: /^What changed/ });
    // Stopping at once throws about 4 points away in each turn.
    await expectText(changes, /First level: [123]\d ?Still unsure/);
    const [rating] = /\d+/.exec(await changes.textContent());

    await link(changes, 'My progress').tap();
    await heading(page, `Your level ${rating}`).waitFor();
    await page.getByText('Stopping too early').waitFor();
    expect(await link(page, 'Practise this').getAttribute('href')).toBe('#/dice/trainer/stopped-early');

    await goTo(page, '#/dice');
    await page.reload();
    await page.getByRole('radio', { name: 'Against bots' }).tap();
    await page.getByText(`2 bots at your level (${rating})`).waitFor();
    await page.getByText('Options').tap();
    await page.getByRole('radio', { name: 'Champion' }).tap();
    await page.getByText('2 bots: Champion').waitFor();

    // Someone else on this device does not meet those champions, and their choice is their own.
    await goTo(page, '#/me/new');
    await page.getByLabel('Name', { exact: true }).fill('Max');
    await button(page, 'Add').tap();
    await page.waitForURL((url) => !url.hash.endsWith('/new'));
    await goTo(page, '#/dice');
    await page.getByText('2 bots: Beginner').waitFor();
    await page.getByText('Options').tap();
    await page.getByRole('radio', { name: 'Regular' }).tap();
    await page.getByText('2 bots: Regular').waitFor();
    await goTo(page, '#/');
    await button(page, /^Player: Max/).tap();
    await button(page, 'Player 1').tap();
    await goTo(page, '#/dice');
    await page.getByText('2 bots: Champion').waitFor();
    await page.getByText('Options').tap();
    await page.getByRole('radio', { name: 'My level' }).tap();
    await button(page, 'Play').tap();
    await rollButton(page).waitFor();
  });

  it('evens out a race, and leads to the cards that cost most', async () => {
    // The typical time of these is 18 s, so the player is about twice as fast as the regular bot.
    const cards = ['red', 'green', 'blue'].flatMap((colour) =>
      Array(5).fill({
        colour,
        pieces: 3,
        difficulty: 20,
        time: colour === 'green' ? 12_000 : 8000,
        isSolved: true,
      }),
    );
    const fact = { key: 'cards/a.1', version: 15, value: { at: 1, cards } };
    const page = await open('#/ubongo', { before: giveFacts([{ person: 'first', fact }]) });
    await button(page, 'Play').waitFor();
    await store(page, 'plans', { ubongo: { rivals: 1, level: 2 } });
    await page.getByText('Options').click();
    await page.getByRole('switch', { name: /^Even out by level/ }).check();
    await page.getByText('Handicap: Hard, Easy').waitFor();

    await goTo(page, '#/ubongo/progress');
    await page.getByText('Green cards of 3 pieces').waitFor();
    await link(page, 'Practise these').click();
    await page.getByRole('img', { name: /^Pieces: green [^,]+, green [^,]+ and green / }).waitFor();
  });

  it('is another for the big box, whose page leads to the piece that costs most', async () => {
    const board = (list, time) => ({ list, pieces: 3, difficulty: 24, time, isSolved: true });
    const cards = [
      board([28, 29, 39], 40_000),
      board([30, 31, 39], 40_000),
      board([28, 30, 32], 9000),
      board([29, 31, 32], 9000),
    ];
    const fact = { key: 'boards/a.1', version: 12, value: { at: 1, cards: [...cards, ...cards, ...cards] } };
    const page = await open('#/ubongo/progress', { before: giveFacts([{ person: 'first', fact }]) });
    await heading(page, 'Your level ?').waitFor();
    await goTo(page, '#/ubongo-big');
    await page.getByText('bots at your level').waitFor();
    await goTo(page, '#/ubongo-big/progress');
    await heading(page, /^Your level \d+/).waitFor();
    await link(page, 'Practise these').click();
    await page.getByRole('img', { name: /^Pieces: .*grey Z of 5 squares/ }).waitFor();
  });

  it('sets the bots of an online table, if its host asks', async () => {
    const server = await startServer();
    onTestFinished(() => server.stop());
    const fact = { key: 'choices/a.1', version: 6, value: { at: 1, costs: Array(6).fill(50), mistakes: [] } };
    const page = await open(`${server.url}#/dice`, { before: giveFacts([{ person: 'first', fact }]) });
    const rating = Number(/\((\d+)\)/.exec(await page.getByText('bots at your level').textContent())[1]);
    await page.getByRole('radio', { name: 'Online' }).click();
    await page.getByLabel('Your name').fill('Ann');
    await button(page, 'Open a table').click();
    await button(page, 'Add a bot: Beginner').click();
    await page.locator('summary').click();
    await page.getByRole('switch', { name: 'Bots play at our level' }).check();
    await page.getByText(/^At your level/).waitFor();
    const record = await fetch(`${server.url}api/tables/${page.url().split('/').at(-1)}/record`);
    expect((await record.json()).events.findLast(({ options }) => options).options.botRating).toBe(rating);
    await page.getByRole('switch', { name: 'Bots play at our level' }).uncheck();
    await page.getByText(/^Beginner · /).waitFor();
    await page.close();
  });
});
