import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { closeAll, newTable, sit } from '../testing/players.ts';
import { startServer } from '../testing/server.ts';
import { tablee } from '../testing/tablee.ts';
import { button, goTo, heading, inBrowser, link, store, styled } from './testing/browsing.ts';
import { expectAccessible, expectFits, settle } from './testing/checks.ts';
import { playFor } from './testing/pace.ts';
import { fillStorage, fixture } from './testing/storage.ts';
import { cardIn, hurryUntil, inMiddle, matOf, player } from './testing/ubongo-player.ts';

const boardShown = (page) => page.getByRole('img', { name: /^Pieces: / });
const openRows = (page) => page.getByRole('button', { name: /^Row\s\d/, disabled: false });
const openBag = (page) => page.getByRole('button', { name: 'Draw a gem', disabled: false });
const gemsWon = (page) => page.getByRole('table', { name: 'Gems won' });
const labelsOf = (all) => all.evaluateAll((elements) => elements.map(({ ariaLabel }) => ariaLabel));

/** Such as `{ ruby: 2 }`, from the words that a screen reader says. */
function countsIn(text) {
  const counts = {};
  for (const [, count, gem] of text.matchAll(/(\d+)\s(rub|sapphire|emerald|amber|amethyst|pearl)/g))
    if (count !== '0') counts[gem] = (counts[gem] ?? 0) + Number(count);
  return counts;
}

const heldBy = async (page, name) =>
  countsIn(
    (
      await gemsWon(page)
        .getByRole('row', { name: new RegExp(`^${name}`) })
        .locator('td .unseen')
        .allTextContents()
    ).join(),
  );

/** A turn at the gems lasts seconds, which a busy machine could miss. So the table's time passes only in a test's jumps. */
function countOnlyJumps() {
  const now = performance.now.bind(performance);
  let [last, counted] = [now(), now()];
  performance.now = () => {
    const gap = now() - last;
    last += gap;
    return (counted += gap >= 800 ? gap : 0);
  };
}

/** Settles after the writes of a local game that are under way, since transactions on one store take turns. */
const eventsStored = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('tablee').onsuccess = ({ target: { result } }) => {
          result.transaction('events').objectStore('events').count().onsuccess = () =>
            resolve(result.close());
        };
      }),
  );

/** Jumps made while an event is being stored would use up the few seconds that it gives. */
const hurryTo = (target) => hurryUntil(target, eventsStored);

inBrowser('the big box', (open) => {
  async function start(plan, device = 'desktop', way = 'mouse') {
    const page = await open('#/ubongo-big', {
      device,
      reducedMotion: 'reduce',
      before: (page) => page.clock.install().then(() => page.addInitScript(countOnlyJumps)),
    });
    await store(page, 'plans', { 'ubongo-big': plan });
    const me = await player(page, way);
    await me.press(button(page, 'Play'));
    return { page, me };
  }

  it.each([
    ['rows', 'touch', 'phone', 9],
    ['bag', 'keys', 'desktop', 9],
    ['rows', 'keys', 'desktop', 2],
    ['bag', 'touch', 'phone', 2],
  ])('is played to its podium, with gems in %s, by %s', async (gems, way, device, solves) => {
    const { page, me } = await start({ rivals: 1, options: { gems, timer: 300 } }, device, way);
    const [skip, next] = [button(page, 'Skip the wait'), button(page, 'Continue')];
    const choices = openRows(page).or(openBag(page));
    const offered = [];
    if (gems === 'rows') await me.press(openRows(page).first());
    for (let round = 0; round < 9; round++) {
      await hurryTo(boardShown(page));
      if (round < solves) await me.solve();
      else for (const name of ['Pause', 'Give up this board', 'Give up?']) await me.press(button(page, name));
      await skip.or(gemsWon(page)).waitFor();
      if (await skip.isVisible()) await me.press(skip);
      if (round < solves) {
        await hurryTo(choices);
        await page.clock.fastForward(800);
        offered.push((await labelsOf(choices.last()))[0].split('.')[0]);
        await me.press(choices.last());
      }
      await hurryTo(next);
      await me.press(next);
    }
    await hurryTo(heading(page, 'Game over'));
    const [download] = await Promise.all([page.waitForEvent('download'), me.press(button(page, 'Download'))]);
    const { scores } = JSON.parse(
      tablee(['replay', '-', '--json'], readFileSync(await download.path())).stdout,
    );
    const held = await heldBy(page, 'Me');
    const own = await page.getByLabel('Ranking').locator('li', { hasText: /Me/ }).ariaSnapshot();
    if (gems === 'rows') {
      expect(held).toEqual(countsIn(offered.join()));
      expect([scores[0], Object.values(countsIn(own))[0]]).toEqual(
        Array(2).fill(Math.max(...Object.values(held))),
      );
    } else {
      const { rub = 0, sapphire = 0, emerald = 0, amber = 0 } = held;
      expect([rub + sapphire + emerald + amber, 4 * rub + 3 * sapphire + 2 * emerald + amber]).toEqual([
        2 * solves,
        scores[0],
      ]);
      expect(own).toMatch(new RegExp(`${scores[0]}\\spoints`));
    }
  });

  it('offers only the rows in reach, and keeps a turn through a reload', async () => {
    const { page, me } = await start({ rivals: 3, options: { side: 'hard', timer: 300 } });
    await openRows(page).first().waitFor();
    expect(await openRows(page).count()).toBe(6);
    await me.press(openRows(page).first());
    await hurryTo(boardShown(page));
    await me.solve();
    await expectFits(page);
    await me.press(button(page, 'Skip the wait'));
    await hurryTo(openRows(page));
    await page.reload();
    await me.press(button(page, 'Resume'));
    await expect.poll(() => page.locator(':focus').getAttribute('aria-label')).toMatch(/^Row\s1/);
    const reach = Number(/up to (\d)/.exec(await page.getByText(/^Move up to/).textContent())[1]);
    const rows = await labelsOf(openRows(page));
    expect(rows.map((label) => Number(/\d/.exec(label)))).toEqual([1, 2, 3, 4].slice(0, reach + 1));
    await hurryTo(button(page, 'Continue'));
    expect(await heldBy(page, 'Me')).toEqual(countsIn(rows[0].split('.')[0]));
  });

  it.each(['rows', 'bag'])('fits every size and is accessible with gems in %s', async (gems) => {
    const { page, me } = await start({ rivals: 3, options: { gems, timer: 10 } });
    if (gems === 'rows') {
      await expectFits(page);
      await expectAccessible(page);
      await me.press(openRows(page).first());
    }
    await hurryTo(page.getByText('Not solved'));
    await expectFits(page);
    await expectAccessible(page);
  });

  it('gives people round one tablet twelve pieces each, and their turns at the rows', async () => {
    const { page, me } = await start(
      { mode: 'together', guests: ['Zoé'], options: { timer: 300 } },
      'tablet',
      'touch',
    );
    await me.press(openRows(page).first());
    await page
      .getByRole('main')
      .getByText(/Zoé.? is choosing a row/)
      .waitFor();
    await me.press(openRows(page).last());
    await hurryTo(boardShown(page));
    const { pieces } = await me.solve(matOf(page, 'Zoé'));
    expect(await inMiddle(matOf(page, 'Player'), pieces[0]).getAttribute('aria-disabled')).toBe('false');
    await page.clock.fastForward(800);
    await me.solve(matOf(page, 'Player'));
    const rowsOffered = async () => (await labelsOf(openRows(page))).map((label) => Number(/\d/.exec(label)));
    await expect.poll(rowsOffered).toEqual([3, 4, 5, 6]);
    await page.clock.fastForward(800);
    await me.press(openRows(page).first());
    await expect.poll(rowsOffered).toEqual([1, 2, 3]);
    expect(Object.keys(await heldBy(page, 'Player'))).toEqual([]);
  });

  it.each([2, 3, 4])('keeps each of %i people’s words in their own zone, on one phone', async (people) => {
    const guests = ['Zoé', 'Max', 'Lou'].slice(0, people - 1);
    const { page, me } = await start(
      { mode: 'together', guests, options: { gems: 'bag', timer: 'none' } },
      'phone',
    );
    await hurryTo(boardShown(page).first());
    for (const name of guests) {
      await me.press(button(page, new RegExp(`^Give up the board of.*${name}`)));
      await me.press(button(page, /Give up\?/));
    }
    await me.solve(matOf(page, 'Player'));
    await hurryTo(button(page, 'Continue').first());
    // Which note a board gets is left to chance, so one is given the longest.
    const { keyStep } = JSON.parse(readFileSync('src/i18n/catalogues/de/ubongo.json', 'utf8'));
    await page
      .locator(styled('between-races', 'key'))
      .first()
      .evaluate((note, text) => (note.textContent = text), keyStep.fewestWays.replace(/\{.*\}/, '12'));
    await settle(page);
    const spills = await page
      .locator(styled('between-races', 'words'))
      .evaluateAll((all) => all.map((words) => words.offsetHeight > words.parentElement.offsetHeight));
    expect(spills).toEqual(Array(people).fill(false));
  });

  it('keeps the pieces of one board for each game, so that no other game’s are pushed out', async () => {
    const { page, me } = await start({ rivals: 1, options: { gems: 'bag', timer: 300 } });
    for (let round = 0; round < 2; round++) {
      await hurryTo(boardShown(page));
      await me.solve();
      await hurryTo(button(page, 'Continue'));
      await me.press(button(page, 'Continue'));
    }
    const drafts = await page.evaluate(() => JSON.parse(localStorage.getItem('tablee.drafts')).value);
    expect(drafts).toHaveLength(1);
  });

  it('says that a pawn takes nothing from an empty row', async () => {
    const { page, me } = await start({ mode: 'together', guests: ['Zoé'], options: { timer: 300 } });
    const names = ['Zoé', 'Player'];
    for (let pawn = 0; pawn < 2; pawn++) await me.press(openRows(page).first());
    // Two pawns empty a row of twelve in three rounds.
    for (let round = 0; round < 4; round++) {
      await hurryTo(boardShown(page));
      for (const name of names) await me.solve(matOf(page, name));
      if (round < 3) await hurryTo(button(page, 'Continue'));
      if (round < 3) await me.press(button(page, 'Continue').first());
    }
    await openRows(page).first().waitFor();
    await store(page, 'preferences', { language: 'fr' });
    await hurryTo(page.getByText(/ne prend aucune gemme/));
  });

  it('does not say “no gems” to a finisher who is waiting for their first', async () => {
    const { page, me } = await start({ rivals: 1, options: { timer: 300 } });
    await me.press(openRows(page).first());
    await hurryTo(boardShown(page));
    await me.solve();
    await button(page, 'Skip the wait').waitFor();
    expect(await matOf(page).getByText('no gems').count()).toBe(0);
  });

  it('keeps the gems in their rows while the phone is turned', async () => {
    const { page } = await start({ rivals: 1 }, 'phone', 'touch');
    await openRows(page).first().waitFor();
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await settle(page);
    // However long the test takes, a slide is caught where it starts.
    await page.evaluate(() =>
      addEventListener('transitionrun', ({ target }) => target.getAnimations().forEach((one) => one.pause())),
    );
    await page.setViewportSize({ width: 640, height: 360 });
    await expect.poll(async () => (await openRows(page).first().boundingBox()).width).toBeLessThan(300);
    const [row, gem] = await Promise.all(
      [openRows(page).first(), openRows(page).first().locator('svg').last()].map((one) => one.boundingBox()),
    );
    expect(gem.x + gem.width).toBeLessThanOrEqual(row.x + row.width);
  });

  it('counts the boards of a game alone, one after another', async () => {
    const { page, me } = await start({ mode: 'solo', options: { timer: 60 } });
    for (const count of [1, 2]) {
      await hurryTo(page.getByRole('toolbar'));
      await hurryTo(boardShown(page));
      await me.solve();
      await page.getByRole('img', { name: new RegExp(`^${count}\\sboards?$`) }).waitFor();
    }
    await playFor(page, 60_000);
    await hurryTo(heading(page, /^2\sboards$/));
  });

  it('is played online, shows a television each gem that is taken, and ends with a resignation', async () => {
    const server = await startServer();
    onTestFinished(() => server.stop());
    const body = JSON.stringify({ game: 'ubongo-big', startAt: 2, options: { gems: 'bag', timer: 300 } });
    const created = await fetch(`${server.url}api/tables`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    const { code } = await created.json();
    const television = await open(`${server.url}#/t/${code}/tv`, { reducedMotion: 'reduce' });
    const pages = [];
    for (const name of ['Ann', 'Bob']) {
      const page = await open(`${server.url}#/t/${code}`, { device: 'phone', reducedMotion: 'reduce' });
      await page.getByLabel('Your name').fill(name);
      await button(page, 'Take a seat').tap();
      pages.push(page);
    }
    await (await player(pages[1], 'touch')).solve();
    await television.getByText('Ubongo!', { exact: true }).waitFor();
    expect(await television.getByRole('img', { name: /^The solution/ }).count()).toBe(0);
    for (const name of ['Menu', 'Give up this board', 'Give up?']) await button(pages[0], name).tap();
    await expect.poll(async () => (await heldBy(television, 'Bob')).sapphire).toBeGreaterThan(0);
    expect([await heldBy(television, 'Ann'), await heldBy(pages[0], 'Bob')]).toEqual([
      {},
      await heldBy(television, 'Bob'),
    ]);
    for (const name of ['Menu', 'Resign']) await button(pages[0], name).tap();
    await pages[0]
      .getByRole('dialog', { name: /^Resign/ })
      .getByRole('button', { name: 'Resign' })
      .tap();
    await heading(pages[1], 'You win!').waitFor();
    expect(await gemsWon(pages[1]).getByRole('rowheader').last().textContent()).toMatch(/^Bob.*the winner/);
  });

  it('shows a television everyone who has yet to place a pawn', async () => {
    const server = await startServer();
    onTestFinished(() => (closeAll(), server.stop()));
    const code = await newTable(server.url, 'ubongo-big', { startAt: 2 }, { gems: 'rows' });
    const television = await open(`${server.url}#/t/${code}/tv`, { reducedMotion: 'reduce' });
    for (const name of ['Ann', 'Bob']) await sit(server.url, code, name);
    await expect.poll(() => gemsWon(television).locator('tr[data-next]').count()).toBe(2);
  });

  it('asks “Give up?” in a phone’s full bar, whole and without moving the board', async () => {
    const server = await startServer();
    onTestFinished(() => (closeAll(), server.stop()));
    const code = await newTable(server.url, 'ubongo-big', { startAt: 2 }, { gems: 'bag', timer: 'none' });
    await sit(server.url, code, 'Bob');
    const page = await open(`${server.url}#/t/${code}`, { device: 'phone', reducedMotion: 'reduce' });
    await page.getByLabel('Your name').fill('Ann');
    await button(page, 'Take a seat').tap();
    await boardShown(page).waitFor();
    const before = await matOf(page).boundingBox();
    await button(page, 'Give up this board').tap();
    await button(page, 'Give up?').waitFor();
    expect(await matOf(page).boundingBox()).toEqual(before);
    await store(page, 'preferences', { language: 'fr' });
    const spill = await button(page, /^Abandonner\s\?/).evaluate((one) => one.scrollWidth - one.clientWidth);
    expect(spill).toBe(0);
  });

  it('solves a real board that needs a flip, from a drawing that an earlier visit kept', async () => {
    const page = await open('icon.svg', { tolerates: /favicon|404/ });
    await fillStorage(page, { values: fixture('big-companion-1') });
    await page.goto(page.url().replace('icon.svg', '#/ubongo-big/companion'));
    await link(page, /^There is always/).click();
    await page.getByText(/^The area has 12/).waitFor();
    await inMiddle(page, 34).click();
    await page.getByText('even flipped').waitFor();
    await inMiddle(page, 34).click();
    await inMiddle(page, 32).click();
    await button(page, 'The answer').click();
    const answer = cardIn(await page.getByRole('dialog').getByRole('img').getAttribute('aria-label'));
    expect([answer.pieces, answer.board]).toEqual([
      [30, 32, 36],
      ['####', '####', '####'],
    ]);
    await goTo(page, '#/ubongo-big/companion/timer');
    await expect.poll(() => page.getByRole('timer').textContent()).toBe('90');
  });
});
