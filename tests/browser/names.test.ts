import { expect, it } from 'vitest';
import { createTable } from '../../src/client/http.ts';
import { startServer } from '../testing/server.ts';
import { button, goTo, heading, inBrowser, link, store, styled } from './testing/browsing.ts';
import { settle } from './testing/checks.ts';
import { playShortTurn, startDice } from './testing/dice.ts';
import { hurryUntil, openPile } from './testing/ubongo-player.ts';

const LONG = [
  'Wolfeschlegelsteinhausenberger',
  'Maximiliane',
  'Marie-Christine de Montmorency',
  'Bartholomäus',
];
const withClock = { device: 'phone', before: (page) => page.clock.install() };

/** No word of a name lies on two lines, and none widens the page. */
async function expectWholeNames(page) {
  await settle(page);
  const faults = await page.evaluate(
    (starts) => {
      const faults = document.documentElement.scrollWidth > 360 ? ['The page is too wide.'] : [];
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      let seen = 0;
      for (let node; (node = walker.nextNode());) {
        if (node.parentElement.closest('.unseen')) continue;
        for (const { 0: word, index } of node.data.matchAll(
          new RegExp(`(${starts.join('|')})\\p{L}*`, 'gu'),
        )) {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          const boxes = [...range.getClientRects()];
          seen += boxes.length;
          if (boxes.some(({ top }) => Math.abs(top - boxes[0].top) > 2)) faults.push(`Broken: ${word}`);
        }
      }
      return seen > 0 ? faults : ['No name shows.'];
    },
    LONG.flatMap((name) => name.match(/\p{Lu}\p{L}{4}/gu)),
  );
  expect(faults, page.url()).toEqual([]);
}

async function playTogether(open, game, [name, ...guests], options) {
  const page = await open(`#/${game}`, withClock);
  await button(page, 'Play').waitFor();
  await store(page, 'preferences', { name });
  await store(page, 'plans', { [game]: { mode: 'together', guests, options } });
  await button(page, 'Play').click();
  return page;
}

inBrowser('on a phone', (open) => {
  it('a long name stays whole in a game of dice, its results, its review and the list of games', async () => {
    const page = await playTogether(open, 'dice', LONG.slice(0, 2), { preset: 'en' });
    await hurryUntil(button(page, /^Roll for/));
    await expectWholeNames(page);
    for (let turn = 0; turn < 10; turn++) await playShortTurn(page);
    await hurryUntil(heading(page, 'Game over'));
    await expectWholeNames(page);
    await link(page, 'Review').click();
    await heading(page, 'Luck and skill').waitFor();
    await expectWholeNames(page);
    await goTo(page, '#/games');
    await link(page, /^Rummikub/).waitFor();
    await expectWholeNames(page);
  });

  it('a long name stays whole in Ubongo, on the tally, on the pad and in a challenge', async () => {
    const page = await playTogether(open, 'ubongo', LONG, {});
    await openPile(page).waitFor();
    await expectWholeNames(page);
    await store(page, 'ubongo.tally', { names: LONG, variant: 'none', rounds: [[0]] });
    await goTo(page, '#/ubongo/companion');
    await page.getByRole('table').waitFor();
    await expectWholeNames(page);
    await button(page, 'Score a round').click();
    await expectWholeNames(page);
    await goTo(page, `#/ubongo/daily/2026-01-01/100-100-100-100-100/${LONG[0]}`);
    await page.getByText('challenges you').waitFor();
    await expectWholeNames(page);
    await store(page, 'dice-pad', {
      preset: 'fr',
      lenientNine: false,
      rounds: 6,
      starter: 0,
      players: LONG.map((name) => ({ name, notes: [] })),
    });
    await goTo(page, '#/dice/pad');
    await button(page, /round 1/)
      .first()
      .waitFor();
    await expectWholeNames(page);
    await button(page, /round 1/)
      .first()
      .click();
    await expectWholeNames(page);
  });

  it('a score is set apart from a name that ends in a number', async () => {
    const page = await startDice(open, { mode: 'together', guests: ['', '', ''] }, withClock);
    const first = page.locator(`${styled('players', 'players')} li`).first();
    expect(await first.textContent()).toBe('Player 1: 0');
    const ground = (target) => target.evaluate((element) => getComputedStyle(element).backgroundColor);
    expect([await ground(first), 'rgba(0, 0, 0, 0)']).not.toContain(await ground(first.locator('strong')));
    expect(await first.locator('bdi').evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
    await goTo(page, '#/');
    await link(page, /Player 1:\s0 · Player 2:\s0/).waitFor();
  });

  it('a table’s code is typed and shown in a font whose Q is plain', async ({ onTestFinished }) => {
    const server = await startServer();
    onTestFinished(() => server.stop());
    const { code } = await createTable(server.url, { game: 'dice' });
    const font = (target) => target.evaluate((element) => getComputedStyle(element).fontFamily);
    const page = await open(server.url, { device: 'phone' });
    await button(page, 'Join with a code').click();
    await page.getByLabel('Code or link').fill(code);
    expect(await font(page.getByLabel('Code or link'))).toMatch(/^ui-monospace/);
    await button(page, 'Join').click();
    await page.getByLabel('Your name').fill(LONG[0]);
    await button(page, 'Take a seat').click();
    await button(page, 'Start the game').waitFor();
    await expectWholeNames(page);
    const fonts = await Promise.all((await page.getByText(code).all()).map(font));
    expect(fonts).toEqual(Array(2).fill(expect.stringMatching(/^ui-monospace/)));
  });
});
