// The built page, from the built server, in the two engines that are not Chromium's.
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { createTable } from '../../src/client/http.ts';
import { PIECES } from '../../src/games/ubongo/pieces.ts';
import { flip, shapeOf, turn } from '../../src/polyomino/shape.ts';
import { styled } from '../browser/testing/browsing.ts';
import { cardIn, cellsIn, pieceName } from '../browser/testing/ubongo-player.ts';
import { startServer } from '../testing/server.ts';
import { sandbox } from './testing/engine.ts';
import { FIREFOX, startFirefox } from './testing/firefox.ts';
import { visitor } from './testing/visitor.ts';
import { startWebKit, WEBKIT } from './testing/webkit.ts';

const button = (name) => ['button', name];
const ROLL = button(/^Roll$/);
const STOP = button(/^Stop ?\d/);
const GAME_OVER = ['h1', /^Game over$/];
const DICE = [`${styled('surface', 'die')} .unseen`];
const PILE = [styled('piles', 'pile')];

describe.each([
  ['WebKit', WEBKIT, startWebKit, 'WebKitWebDriver and Xvfb'],
  ['Firefox', FIREFOX, startFirefox, 'firefox-esr or firefox'],
])('%s', (name, isInstalled, start, programs) => {
  const runs = isInstalled || process.env.CI;
  if (!runs) console.warn(`Skipped: the tests in ${name} need ${programs} on the PATH.`);

  describe.skipIf(!runs)('on a narrow screen', () => {
    let box, server, page;
    beforeAll(async () => {
      box = sandbox();
      server = await startServer();
      page = visitor(await start(box));
    });
    afterAll(() => Promise.all([box?.stop(), server?.stop()]));
    afterEach(async () => expect(await page.takeErrors()).toEqual([]));

    /** Opens a game's front page, set up for one person. */
    async function setUp(game, options, mode = 'solo') {
      await page.goTo(`${server.url}#/`);
      const value = { [game]: { mode, options } };
      await page.run(
        (value) => localStorage.setItem('tablee.plans', JSON.stringify({ version: 1, value })),
        value,
      );
      await page.reload();
      await page.press([`a[href="#/${game}"]`]);
    }

    async function expectSameDiceAfterReload() {
      await page.find(STOP);
      const dice = await page.names(DICE);
      expect(dice).toHaveLength(9);
      await page.reload();
      await page.find(STOP);
      expect(await page.names(DICE)).toEqual(dice);
    }

    it('plays Rummikub Dés to its end, through a reload and a hint', async () => {
      await setUp('dice', { preset: 'en' });
      await page.press(button(/^Play$/));
      let total = 0;
      for (let round = 0; round < 5; round++) {
        await page.press(ROLL);
        if (round === 1) await expectSameDiceAfterReload();
        if (round === 2) {
          await page.press(button(/^Ask the coach$/));
          await page.find([styled('keep-row', 'best')]);
          await page.press(['dialog button', /^Close$/]);
        }
        total += Number(/\d+/.exec((await page.find(STOP)).name));
        await page.press(STOP);
      }
      await page.find(GAME_OVER);
      expect(await page.names([`${styled('sheet', 'sheet')} tfoot td`])).toEqual([`${total}`]);

      await page.goTo(`${server.url}#/me/devices`);
      await page.press(button(/^Make a recovery code$/));
      await page.press(['dialog button', /^I have kept it$/]);
      await page.find(['small', /^Up to date/]);
      await page.goTo(`${server.url}#/games`);
      await page.reload();
      await page.press(['li a', /Rummikub/]);
      await page.find(GAME_OVER);
      expect(await page.names([`${styled('sheet', 'sheet')} tfoot td`])).toEqual([`${total}`]);
    });

    it('solves a card of Ubongo by dragging, through a reload', async () => {
      const loose = (piece) => [`[data-piece="${piece}"]`];
      const square = ({ x, y }) =>
        page.find([`[role=row]:nth-of-type(${y + 1}) > [role=gridcell]:nth-of-type(${x + 1})`]);
      async function lay({ piece, turns, x, y }) {
        const shape = turn(PIECES[piece].shape, turns);
        for (let taps = 0; taps < 4; taps++) {
          const { name } = await page.find(loose(piece));
          if (shapeOf(cellsIn(name)).join() === shape.join()) break;
          await page.press(loose(piece));
          await page.find(loose(piece), (found) => found.name !== name);
        }
        const from = await page.centreOf(loose(piece));
        const [a, b] = [
          await square({ x, y }),
          await square({ x: x + shape[0].length - 1, y: y + shape.length - 1 }),
        ];
        await page.stroke(from, { x: from.x, y: from.y - 20 }, { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
      }

      await setUp('ubongo', { timer: 300 });
      await page.press(button(/^Play$/));
      await page.press(PILE);
      const { pieces, solution } = cardIn((await page.find(['[role=img]', /^Pieces: /])).name);
      for (const piece of pieces) await page.press(button(new RegExp(`^${pieceName(piece)}$`)));
      await lay(solution[0]);
      await page.find(['[data-place=card]']);
      await page.reload();
      await page.press(button(/^Resume$/));
      await page.find(['[data-place=card]']);
      for (const placement of solution.slice(1)) await lay(placement);
      await page.find(['[role=img]', /^1 card$/]);
    });

    it('places a pawn in the big box, and flips a piece', async () => {
      await setUp('ubongo-big', { timer: 300 }, 'bots');
      await page.press(button(/^Play$/));
      await page.press(button(/^Row 6/));
      const { pieces } = cardIn((await page.find(['[role=img]', /^Pieces: /])).name);
      for (const piece of pieces) await page.press(button(new RegExp(`^${pieceName(piece)}$`)));
      // The last is the largest, and the least likely to be its own mirror image.
      const loose = [`[data-piece="${pieces.at(-1)}"]`];
      const shapeShown = async () => shapeOf(cellsIn((await page.find(loose)).name));
      const before = await shapeShown();
      await page.press([`[data-flips="${pieces.at(-1)}"]`]);
      await expect.poll(shapeShown).toEqual(flip(before));
    });

    it('ends a game of Ubongo when the sand runs out', async () => {
      await setUp('ubongo', { timer: 10 });
      await page.press(button(/^Play$/));
      await page.press(PILE);
      await page.find(GAME_OVER);
    });

    it('joins an online table by its code, and keeps its seat and dice through a reload', async () => {
      const settings = { startAt: 2, botsAfter: 0, clock: null };
      const { code } = await createTable(server.url, { game: 'dice', settings });
      await page.goTo(`${server.url}#/`);
      await page.press(button(/^Join with a code$/));
      await page.press(['dialog input']);
      await page.type(code.toLowerCase());
      await page.press(['dialog [type=submit]']);
      await page.press(['form input:not(dialog *)']);
      await page.type('ann');
      await page.press(button(/^Take a seat$/));
      await page.press(ROLL);
      await expectSameDiceAfterReload();
      await page.press(STOP);
      await page.find(['[role=log]', /You score/]);
    });

    it('gives a choice in a dialog its own height', async () => {
      await page.goTo(`${server.url}#/`);
      await page.reload();
      await page.press(button(/^Settings$/));
      await page.find(['dialog label', /^Automatic$/]);
      expect(
        await page.run(() => [...document.querySelectorAll('dialog fieldset label')].at(-1).offsetHeight),
      ).toBe(44);
    });

    it('drops the second half of a double tap, and takes a later tap at the same place', async () => {
      await page.goTo(`${server.url}#/dice`);
      await page.reload();
      const place = await page.centreOf(['summary']);
      const isOpen = () => page.run(() => document.querySelector('details').open);
      // Every event now bears one time, so the two halves are close however slow the machine is.
      await page.run(() => {
        const now = performance.now();
        window.realTime = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
        Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
      });
      await page.stroke(place);
      await expect.poll(isOpen).toBe(true);
      await page.stroke(place);
      expect(await isOpen()).toBe(true);
      await page.run(() => void Object.defineProperty(Event.prototype, 'timeStamp', window.realTime));
      for (const wanted of [false, true]) {
        await page.press(['summary']);
        await expect.poll(isOpen).toBe(wanted);
      }
    });
  });
});
