import { expect, it } from 'vitest';
import { button, heading, inBrowser, link, store } from './testing/browsing.ts';
import { expectAccessible } from './testing/checks.ts';
import {
  bestKeep,
  diceShown,
  die,
  expectSpoken,
  expectText,
  playShortTurn,
  rerollButton,
  rollButton,
  startDice,
  stopButton,
  textOf,
  totalsOn,
} from './testing/dice.ts';
import { fixture } from './testing/storage.ts';

const facesOf = async (keep) => (await keep.getByRole('img').getAttribute('aria-label')).split(', ');

/** Serves the coach's worker with a line put before it. */
const precedeWorker = (page, line) =>
  page.context().route('**/worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${line};${await response.text()}` });
  });

inBrowser('the dice coach', (open) => {
  it('loads only for a hint, tells the table, and reviews the game', async () => {
    const page = await startDice(open, { options: { preset: 'en' } });
    await rollButton(page).click();
    await stopButton(page).waitFor();
    expect(page.workers()).toEqual([]);
    await button(page, 'Ask the coach').click();
    const advised = await facesOf(bestKeep(page));
    await expectSpoken(page, 'Me asked the coach');
    await page.getByRole('rowheader', { name: /^6 to 8\spoints/ }).waitFor();
    await expectAccessible(page);
    await bestKeep(page).click();
    const kept = await diceShown(page, '[aria-pressed=true]');
    expect(kept.sort()).toEqual(advised.sort());
    await stopButton(page).click();
    await page.getByRole('cell', { name: /with a hint/ }).waitFor();

    for (let round = 1; round < 5; round++) await playShortTurn(page);
    await link(page, 'Review').waitFor();
    const [total] = await totalsOn(page);
    await link(page, 'Review').click();
    await heading(page, 'Luck and skill').waitFor();
    const parts = await page.getByRole('definition').allTextContents();
    const [par, luck, skill, sum] = parts.map((text) => Math.round(100 * Number(text.replace('−', '-'))));
    expect([par + luck + skill, sum]).toEqual([100 * total, 100 * total]);
    expect(skill).toBeLessThan(0);
    await expectAccessible(page);

    const better = await facesOf(bestKeep(page.locator('details[open]')));
    await button(page, 'Why?').click();
    await expectText(page.getByRole('dialog'), /The best keep reaches \d+ points or more.*The turn ends on/);
    await button(page, 'Close').click();
    await button(page, 'Try it again').click();
    const dialog = page.getByRole('dialog');
    await die(dialog, better[0]).waitFor();
    await expectAccessible(page);
    for (const name of better) await die(dialog, name).click();
    await button(page, /^Keep \d/).click();
    await expectText(dialog, 'Best move Nothing does better.');
  });

  it('is fetched ahead only for a person who has asked for a hint before', async () => {
    const fetched = [];
    const before = async (page) => page.context().on('request', (request) => fetched.push(request.url()));
    const coachFiles = () =>
      fetched.flatMap((url) => /\/(worker|advice|texts-en-dice-why)-/.exec(url)?.[1] ?? []).sort();
    const page = await startDice(open, {}, { before, reducedMotion: 'reduce' });
    await playShortTurn(page);
    await rollButton(page).click();
    await stopButton(page).waitFor();
    expect(coachFiles()).toEqual([]);

    await button(page, 'Ask the coach').click();
    await bestKeep(page).waitFor();
    const asked = await page.evaluate(() => JSON.parse(localStorage.getItem('tablee.dice-asks-hints')));
    expect(asked).toEqual(fixture('dice-asks-hints-1'));
    fetched.length = 0;
    await page.reload();
    await expect.poll(coachFiles, { timeout: 30_000 }).toEqual(['advice', 'texts-en-dice-why', 'worker']);
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  it('trains, counting only the first answer to each roll', async () => {
    const page = await open('', { device: 'phone' });
    await store(page, 'dice-trainer', { seed: 'test', isAnswered: false, streak: 2, best: 5 });
    await page.reload();
    await page.goto(`${page.url()}#/dice/trainer`);
    await button(page, 'Keep none').waitFor();
    const posed = await diceShown(page);
    await expectAccessible(page);
    await button(page, 'Keep none').tap();
    await page.getByText('in a row: 0 · Record: 5').waitFor();
    const better = await facesOf(bestKeep(page));
    await expectAccessible(page);
    await button(page, 'Try again').tap();
    for (const name of better) await die(page, name).tap();
    await button(page, /^Keep \d/).tap();
    await page.getByText('Nothing does better.').waitFor();
    await page.getByText('in a row: 0 · Record: 5').waitFor();
    await button(page, 'Next roll').tap();
    await button(page, 'Keep none').waitFor();
    expect(await diceShown(page)).not.toEqual(posed);
  });

  it('deals everyone the same dice on one day, and gives one try', async () => {
    async function firstRoll(day, visit = {}) {
      const before = (page) => page.clock.setSystemTime(`${day}T12:00:00Z`);
      const page = await open('#/dice/daily', { before, timezoneId: 'Europe/Paris', ...visit });
      await button(page, 'Play today’s game').click();
      await rollButton(page).click();
      await stopButton(page).waitFor();
      return { page, dice: await diceShown(page) };
    }
    const [ana, bob, later] = await Promise.all([
      firstRoll('2027-01-05'),
      firstRoll('2027-01-05', { device: 'phone' }),
      firstRoll('2027-01-06'),
    ]);
    expect(bob.dice).toEqual(ana.dice);
    expect(later.dice).not.toEqual(ana.dice);
    const { page } = ana;
    expect(await button(page, 'Ask the coach').count()).toBe(0);
    await page.goBack();
    await button(page, 'Resume').click();
    await stopButton(page).click();
    for (let round = 1; round < 6; round++) await playShortTurn(page);
    await button(page, 'Share my score').waitFor();
    const [total] = await totalsOn(page);
    await page.goBack();
    await expectText(page.getByRole('main'), new RegExp(`medal ${total} points.*Next one in`));
    await expectAccessible(page);
  });

  it('gives its memory back after five idle minutes, and starts again when asked', async () => {
    const page = await open('#/dice/trainer', { before: (page) => page.clock.install() });
    await button(page, 'Keep none').waitFor();
    expect(page.workers()).toHaveLength(1);
    await page.clock.fastForward('05:01');
    await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(0);
    await button(page, 'Keep none').click();
    expect(await textOf(bestKeep(page))).toMatch(/on average/);
  });

  it('works offline after one visit', async () => {
    const page = await open('', { serviceWorkers: 'allow' });
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    await page.context().setOffline(true);
    await page
      .context()
      .route('**/*', (route) => (route.request().serviceWorker() ? route.abort() : route.continue()));
    await page.goto(`${page.url()}#/dice/trainer`);
    await page.reload();
    await button(page, 'Keep none').click();
    expect(await textOf(bestKeep(page))).toMatch(/\d\.\d\d on average/);
    await page.goto(page.url().replace('trainer', 'pad'));
    await page.getByRole('table').waitFor();
  });

  it('says what is off without WebAssembly, and the game and its bots play on', async () => {
    const before = (page) => precedeWorker(page, 'delete globalThis.WebAssembly');
    const page = await startDice(open, { mode: 'bots', rivals: 1, level: 3 }, { before });
    const warned = page.getByText('the bots play at their easiest level').waitFor({ timeout: 90_000 });
    await rollButton(page).click();
    await button(page, 'Ask the coach').click();
    await expectText(page.getByRole('alert'), 'it needs WebAssembly SIMD');
    await expectAccessible(page);
    await button(page, 'Close').click();
    await rerollButton(page).click();
    await stopButton(page).click();
    await warned;
    await rollButton(page).click();
    expect(await page.getByRole('cell', { name: /with a hint/ }).count()).toBe(0);
  });

  it('says when it lacks memory or cannot be fetched, and tries again', async () => {
    const before = (page) => page.context().route('**/worker-*.js', (route) => route.abort(), { times: 1 });
    const page = await open('#/dice/trainer', { before, tolerates: /ERR_FAILED/ });
    await expectText(page.getByRole('alert'), 'The coach could not be loaded');
    const failsOnce =
      '{const {Memory} = WebAssembly; WebAssembly.Memory = function () { WebAssembly.Memory = Memory; throw new RangeError() }}';
    await precedeWorker(page, failsOnce);
    await button(page, 'Try again').click();
    await expectText(page.getByRole('alert'), 'could not get the 60 MB');
    await button(page, 'Try again').click();
    await button(page, 'Keep none').waitFor();
  });
});
