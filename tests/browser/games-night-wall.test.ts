import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { playOut } from '../../src/client/play.ts';
import { openEvening, until } from '../testing/evening.ts';
import { granted } from '../testing/players.ts';
import { NO_LIMITS, startServer } from '../testing/server.ts';
import { tablee } from '../testing/tablee.ts';
import { button, heading, inBrowser, link } from './testing/browsing.ts';
import { expectAccessible, settle } from './testing/checks.ts';

const NAMES = ['Zoé', 'W'.repeat(32), 'محمد عبد الرحمن بن عبد العزيز', '007', '=1+1', '<b>Tom'];
const SCREENS = [
  { width: 1920, height: 1080 },
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
];

/** Runs in the page. Text must lie within the screen and its card, and be 1.6% of the screen's width high or more. */
function findFaults() {
  const faults = document.querySelector('main :is(a, button)') ? ['It has a control.'] : [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push('It scrolls.');
  const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode;
    if (!data.trim() || parent.closest('.unseen, svg')) continue;
    if (parseFloat(getComputedStyle(parent).fontSize) < 0.016 * innerWidth) faults.push(`Too small: ${data}`);
    const own = parent.getBoundingClientRect();
    for (
      let box = parent;
      (box = box.parentElement.closest('li, .paper, header, header + *, footer, main'));
    ) {
      const { left, top, right, bottom } = box.getBoundingClientRect();
      const spill = Math.max(left - own.left, top - own.top, own.right - right, own.bottom - bottom);
      if (spill > 2) faults.push(`Spills out of ${box.className || box.tagName}: ${data}`);
    }
  }
  return faults;
}

async function expectReadable(page) {
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await settle(page);
    const faults = () => settle(page).then(() => page.evaluate(findFaults));
    await expect.poll(faults, { message: `${screen.width} px` }).toEqual([]);
  }
}

const listed = (page, name) => page.getByRole('list', { name }).getByRole('listitem');

/** Runs in the page. The wall's long timers wait for `turnPage`, so nothing leaves while a slow machine looks at it. */
function holdPages() {
  const [start, stop, held] = [setTimeout, clearTimeout, new Map()];
  window.setTimeout = (then, time) => {
    if (!(time >= 5000 && /\/wall-/.test(new Error().stack.split('\n')[2]))) return start(then, time);
    const timer = start(() => undefined);
    held.set(timer, then);
    return timer;
  };
  window.clearTimeout = (timer) => (held.delete(timer), stop(timer));
  window.turnPage = () => [...held].forEach(([timer, then]) => (held.delete(timer), then()));
}

async function turnTo(page, shown) {
  const turn = async () => {
    await settle(page);
    return (await shown.isVisible()) || page.evaluate(() => window.turnPage());
  };
  await expect.poll(turn, { timeout: 30_000 }).toBe(true);
}

async function tableOf(player) {
  await until(player, ({ place }) => place.table);
  return until(player.openTable(), ({ view }) => view);
}

inBrowser('a games night on the wall', (open) => {
  let server;
  let evening;
  beforeAll(async () => void (server = await startServer({ env: NO_LIMITS })));
  afterEach(() => evening.close());
  afterAll(() => server.stop());

  async function gather(count, programme, visit = {}) {
    evening = await openEvening(server.url, programme);
    const players = [];
    for (let i = 0; i < count; i++) players.push(await evening.join(NAMES[i % NAMES.length]));
    const before = (page) => page.addInitScript(holdPages);
    const wall = await open(`${server.url}#/n/${evening.code}/tv`, { before, ...visit });
    return { wall, players };
  }

  const organise = async (action) => granted(await evening.organiser.send(action));

  it('shows six players the roll that split them and the podium, then keeps their results', async () => {
    const rounds = [{ game: 'dice', format: 'duplicate', options: { preset: 'en' } }];
    const { wall, players } = await gather(6, { rounds });
    await expect.poll(() => listed(wall, 'Players').count()).toBe(6);
    await wall.getByText(evening.code, { exact: true }).waitFor();
    await expectReadable(wall);
    await expectAccessible(wall);

    await evening.startRound();
    const tables = await Promise.all(players.map(tableOf));
    const move = async (table, move) => granted(await table.send({ type: 'move', seat: 0, move }));
    // Three stop at once, two keep two dice, and one keeps nothing.
    const keeps = [null, null, null, [0, 1], [0, 1], []];
    for (const [i, keep] of keeps.entries()) {
      await move(tables[i], { type: 'roll', keep: [] });
      await move(tables[i], keep ? { type: 'roll', keep } : { type: 'stop' });
    }
    const { faces } = tables[0].view.play.last;
    await playOut(tables[0], NAMES[0], 0);
    await wall.getByText('Finished: 1 of 6').waitFor();
    expect(await listed(wall, 'Players').allTextContents()).toEqual(NAMES);
    await expectReadable(wall);

    await Promise.all(tables.map((table) => playOut(table, '', 0).finally(() => table.close())));
    const figure = wall.getByRole('figure', { name: 'The roll that split the room' });
    await figure.getByText(/^The coach would/).waitFor();
    const groups = await figure.getByRole('listitem').allTextContents();
    expect(groups.map((text) => text.match(/^\d players? (stopped|kept nothing|kept)/)[0])).toEqual([
      '3 players stopped',
      '2 players kept',
      '1 player kept nothing',
    ]);
    const hint = JSON.parse(
      tablee(['dice', 'advise', ...faces, '--rolls-left=2', '--rules=en', '--json']).stdout,
    );
    expect(await figure.getByRole('status').locator('svg').count()).toBe(hint.keeps[0].keep.length);
    expect(await figure.getByRole('status').textContent()).toContain(hint.keeps[0].expected.toFixed(1));
    await expectReadable(wall);
    await turnTo(wall, listed(wall, 'Podium').first());
    await expectReadable(wall);
    await expectAccessible(wall);

    const { standings } = (await until(evening.organiser, ({ view }) => view.phase === 'over')).view;
    const phone = await open(`${server.url}#/n/${evening.code}`, { device: 'phone' });
    await phone.getByText('Export as CSV').click();
    const [file] = await Promise.all([
      phone.waitForEvent('download'),
      button(phone, 'For an English spreadsheet').click(),
    ]);
    const rows = parse(readFileSync(await file.path()), { bom: true, columns: true });
    expect(rows.map((row) => [row.Player, Number(row.Points)])).toEqual(
      standings.map(({ name, points }) => [/^[0=]/.test(name) ? `'${name}` : name, points]),
    );
    expect(phone.workers()).toEqual([]);
    await phone.getByText('Round 1 of 1').click();
    await phone.getByText(/^The coach would/).waitFor();
    await expectAccessible(phone);
    await link(phone, 'Replay the game of Zoé').click();
    await phone.getByRole('slider').waitFor();
    expect(phone.url()).toContain(`#/t/${tables[0].view.code}/replay`);
  });

  it('turns its pages for two hundred, who all tie, and says when it is paused or cut off', async () => {
    const programme = { rounds: [{ game: 'ubongo' }, { game: 'dice', format: 'duplicate' }], pause: 600 };
    const { wall, players } = await gather(200, programme, { tolerates: /WebSocket|ERR_CONNECTION/ });
    await wall.getByText('200 players are here').waitFor();
    await expectReadable(wall);

    /** Everyone is at their table and its clock is stopped, so nobody counts as absent however long `look` takes. */
    async function duringRound(look) {
      const { key } = await evening.startRound();
      const tables = await Promise.all(players.map(tableOf));
      await organise({ type: 'pause' });
      await wall.getByText('Paused').waitFor();
      await look();
      await expectReadable(wall);
      await organise({ type: 'resume' });
      await organise({ type: 'end-round', round: key });
      await Promise.all(players.map((player) => until(player, ({ place }) => !place.table)));
      tables.forEach((table) => table.close());
    }

    await duringRound(() => turnTo(wall, wall.getByText('Table 50')));
    await wall.getByRole('timer').waitFor();
    await wall.reload();
    await wall.getByText('Next: Rummikub Dés').waitFor();
    await expect.poll(() => listed(wall, 'Standings').first().textContent()).toBe('1Zoé+5050');
    await expectReadable(wall);

    await duringRound(() => wall.getByText('Finished: 0 of 200').waitFor());
    await wall.getByText('No roll split the room.').waitFor();
    await turnTo(wall, heading(wall, 'Everyone is tied!'));
    expect(await listed(wall, 'Podium').allTextContents()).toEqual(['1200 players: 100 points']);
    await expectReadable(wall);

    await server.kill();
    await wall.getByText('Connection lost').waitFor();
  });
});
