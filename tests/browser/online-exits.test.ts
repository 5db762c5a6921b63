import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { fetchRecord, listTables } from '../../src/client/http.ts';
import { playOut } from '../../src/client/play.ts';
import { closeAll, newTable, sit, soloDice, until } from '../testing/players.ts';
import { startServer } from '../testing/server.ts';
import { button, goTo, heading, inBrowser, link } from './testing/browsing.ts';
import { expectAccessible } from './testing/checks.ts';
import { factsOn } from './testing/storage.ts';

const VISIT = { device: 'phone', reducedMotion: 'reduce' } as const;

inBrowser('the ways out of an online table', (open) => {
  let server;
  beforeAll(async () => {
    server = await startServer({ env: { TABLEE_GRACE_SECONDS: '1' } });
  });
  afterAll(() => (closeAll(), server.stop()));

  /** Ann plays in the page, against Bob, who is a program. */
  async function duel(game, settings = {}) {
    const code = await newTable(server.url, game, { startAt: 2, ...settings });
    const bob = await sit(server.url, code, 'Bob');
    const ann = await open(`${server.url}t/${code}`, VISIT);
    await ann.getByLabel('Your name').fill('Ann');
    await ann.keyboard.press('Enter');
    await button(ann, 'Menu').waitFor();
    return { code, ann, bob };
  }

  async function resign(page) {
    await button(page, 'Resign').tap();
    await page
      .getByRole('dialog', { name: 'Resign this game?' })
      .getByRole('button', { name: 'Resign' })
      .tap();
  }

  it('resigns at the table, and opens another rematch where one has expired', async () => {
    const { code, ann, bob } = await duel('ubongo');
    await button(ann, 'Menu').tap();
    await resign(ann);
    await heading(ann, 'Bob wins!').waitFor();
    await expectAccessible(ann);

    const expired = await bob.rematch();
    const database = new Database(join(server.data, 'tablee.db'), { timeout: 5000 });
    database.prepare('delete from tables where code = ?').run(expired.code);
    database.close();
    const spectator = await open(`${server.url}t/${code}`);
    await button(spectator, 'Go to the rematch').click();
    await spectator.getByText('has expired').waitFor();
    await button(spectator, 'Go to the rematch').waitFor({ state: 'hidden' });
    await button(ann, 'Go to the rematch').tap();
    await ann.getByText('Waiting for Bob to join').waitFor();
    await button(spectator, 'Go to the rematch').click();
    await spectator.getByText('This rematch is waiting for Bob').waitFor();
  });

  it('does not tell a player whom the host removed that they were too late for a seat', async () => {
    const code = await newTable(server.url, 'ubongo-big');
    const host = await sit(server.url, code, 'Bob');
    const ann = await open(`${server.url}t/${code}`, VISIT);
    await ann.getByLabel('Your name').fill('Ann');
    await ann.keyboard.press('Enter');
    const { seats } = await until(host, ({ seats }) => seats.length === 2);
    await host.send({ type: 'remove', key: seats[1].key });
    await ann.getByText('The host has removed you').waitFor();
    await host.send({ type: 'start' });
    await ann.getByText('The game has already started').waitFor();
  });

  it('resigns from the home page, and clears the game from the list, with an undo', async () => {
    const { ann, bob } = await duel('dice');
    await goTo(ann, '#/');
    await link(ann, 'More').waitFor();
    await link(ann, 'More').tap();
    await resign(ann);
    expect((await until(bob, ({ phase }) => phase === 'over')).standing.winners).toEqual([0]);
    await heading(ann, 'Finished').waitFor();
    await button(ann, 'More').tap();
    await button(ann, 'Remove from the list').tap();
    await ann.getByText('No games yet').waitFor();
    await button(ann, 'Undo').tap();
    await heading(ann, 'Finished').waitFor();
    // An earlier release kept such a list too.
    const fixture = readFileSync(new URL('fixtures/cleared-tables-1.json', import.meta.url), 'utf8');
    await ann.evaluate((text) => localStorage.setItem('tablee.cleared-tables', text), fixture);
    await ann.reload();
    await expect.poll(() => factsOn(ann, 'cleared/')).toEqual({ KXQMRT: true });
  });

  it('gives a player who returns their seat, and tells them what the bot played', async () => {
    const { ann, bob } = await duel('dice', { clock: 10 });
    const address = ann.url();
    await ann.goto('about:blank');
    void playOut(bob, 'Bob', 1000);
    const { play } = await until(bob, ({ play }) => play.sheet[1].length > 0);
    bob.close();
    await ann.goto(address);
    await ann.getByText(`A bot played for you in round 1: ${play.sheet[1][0].points}`).waitFor();
    expect(await button(ann, 'I’m back').count()).toBe(0);
    await button(ann, 'Got it').tap();
  });

  it('says nothing to a host whose Start arrives twice, and shows the results of a game resigned at once', async () => {
    const code = await newTable(server.url, 'dice');
    const frames = [];
    const before = async (page) =>
      page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(payload)));
    const ann = await open(`${server.url}t/${code}`, { ...VISIT, before });
    await ann.getByLabel('Your name').fill('Ann');
    await ann.keyboard.press('Enter');
    await button(ann, 'Start the game').waitFor();
    const bob = await sit(server.url, code, 'Bob');
    await button(ann, 'Start the game').evaluate((start) => [1, 2].forEach(() => start.click()));
    await expect.poll(() => frames.join()).toContain('already-started');
    await button(ann, 'Menu').waitFor();
    expect(await ann.getByRole('complementary').textContent()).not.toMatch(/already|refused/);
    // With its clock stopped, the page cannot be lingering over a last move.
    await ann.clock.install();
    await ann.clock.pauseAt(Date.now() + 60_000);
    await bob.send({ type: 'resign' });
    await heading(ann, 'You win!').waitFor();
    await ann.clock.resume();
    await link(ann, 'Replay').tap();
    await ann.getByRole('slider').press('End');
    await ann.getByTitle('Bob (resigned)').first().waitFor();
    await ann.goBack();
    await link(ann, 'Review').tap();
    await heading(ann, 'Game review').waitFor();
  });

  it('finds “Play now” another table if the first has started, and gives the seat up on Back', async () => {
    const page = await open(`${server.url}#/dice`, VISIT);
    const started = await soloDice(server.url);
    await page.route('**/play-now', (route) => route.fulfill({ json: { code: started.code } }), { times: 1 });
    await page.getByRole('radio', { name: 'Online' }).tap();
    await page.getByLabel('Your name').fill('Ann');
    await button(page, 'Play now').tap();
    await button(page, 'Leave the table').waitFor();
    const code = page.url().slice(-6);
    await page.goBack();
    await button(page, 'Play now').waitFor();
    await expect.poll(async () => (await fetchRecord(server.url, code)).events.at(-1).type).toBe('leave');
    expect((await listTables(server.url)).flatMap(({ players }) => players)).toEqual([]);
  });

  it('keeps a seat that bots will join through a reload, and gives it up with the tab', async () => {
    const code = await newTable(server.url, 'dice', { startAt: 2, botsAfter: 600 });
    const events = async () => (await fetchRecord(server.url, code)).events.map(({ type }) => type).join();
    const page = await open(`${server.url}t/${code}`, VISIT);
    await page.getByLabel('Your name').fill('Ann');
    await page.keyboard.press('Enter');
    await button(page, 'Leave the table').waitFor();
    await page.reload();
    await expect.poll(events).toBe('open,sit,leave,sit');
    await button(page, 'Leave the table').waitFor();
    await page.close({ runBeforeUnload: true });
    await expect.poll(events).toBe('open,sit,leave,sit,leave');
  });
});
