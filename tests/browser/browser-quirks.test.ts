// What other browsers and devices do, acted out in Chromium.
import { expect, it } from 'vitest';
import { LANGUAGE_CODES } from '../../src/i18n/languages.ts';
import { button, inBrowser, store } from './testing/browsing.ts';
import { playShortTurn, rollButton, startDice, stopButton, totalsOn } from './testing/dice.ts';
import { centreOf, fingers } from './testing/fingers.ts';
import { cardOn, inMiddle, loose, matOf, openPile } from './testing/ubongo-player.ts';

const script = (run) => ({ before: (page) => page.addInitScript(run) });

/** Audio whose state the test sets, which counts its notes and notes the session that each was played in. */
function fakeAudio() {
  Object.assign(window, { isInterrupted: false, notes: [], waiting: [] });
  navigator.audioSession = { type: 'auto' };
  Object.defineProperty(AudioContext.prototype, 'state', {
    get: () => (window.isInterrupted ? 'interrupted' : 'running'),
  });
  AudioContext.prototype.resume = () => new Promise((resolve) => window.waiting.push(resolve));
  OscillatorNode.prototype.start = () => window.notes.push(navigator.audioSession.type);
  OscillatorNode.prototype.stop = () => undefined;
}
const withAudio = { before: (page) => Promise.all([page.clock.install(), page.addInitScript(fakeAudio)]) };

inBrowser('the page', (open) => {
  it.each([
    ['Chrome 109', () => delete Array.prototype.toSorted],
    ['Safari 15', () => (CSS.supports = (what) => !what.includes('container'))],
    ['Firefox 120', () => (CSS.supports = (what) => !what.includes(':has'))],
  ])('tells %s that it is too old, in every language', async (_browser, lack) => {
    const page = await open('', script(lack));
    await page.waitForLoadState('networkidle');
    const told = page.getByRole('alert').locator('p');
    const languages = await told.evaluateAll((all) => all.map(({ lang }) => lang));
    expect(languages.toSorted()).toEqual(LANGUAGE_CODES.toSorted());
    expect(await told.allInnerTexts()).toContainEqual(expect.stringContaining('too old'));
    expect(await page.locator('main').count()).toBe(0);
  });

  it('stops ghost clicks on a touch laptop, which hides `ontouchend`', async () => {
    const page = await open('#/ubongo', { hasTouch: true });
    await button(page, 'Play').waitFor();
    await page.evaluate(() => {
      for (let owner = document.body; owner; owner = Object.getPrototypeOf(owner)) {
        delete owner.ontouchmove;
        delete owner.ontouchend;
      }
      window.stopped = [];
      addEventListener('touchend', (event) => window.stopped.push(event.defaultPrevented));
    });
    await store(page, 'plans', { ubongo: { mode: 'solo', options: { timer: 300 } } });
    await button(page, 'Play').click();
    await openPile(page).click();
    const { pieces } = await cardOn(matOf(page));
    for (const piece of pieces) await inMiddle(page, piece).tap();
    const { x, y } = await centreOf(loose(matOf(page), pieces[0]));
    await page.touchscreen.tap(x, y);
    expect(await page.evaluate(() => 'ontouchend' in document.body)).toBe(false);
    // The last piece taken leaves the page with the middle, so its touch does not bubble.
    expect(await page.evaluate(() => window.stopped)).toEqual(pieces.map(() => true));
  });

  it('keeps a swipe in a game from the browser, which would pull the page down to reload it', async () => {
    const page = await startDice(open, {}, { device: 'phone' });
    await rollButton(page).waitFor();
    await page.evaluate(() => {
      for (const type of ['pointerup', 'pointercancel']) addEventListener(type, () => (window.end = type));
    });
    await (await fingers(page)).drag({ x: 180, y: 4 }, { x: 180, y: 300 });
    await expect.poll(() => page.evaluate(() => window.end)).toBe('pointerup');
  });

  it('asks again at a tap for a wake lock that was refused, holds one, and lets it go', async () => {
    const page = await startDice(
      open,
      {},
      script(() => {
        window.locks = [];
        navigator.wakeLock.request = async () => {
          if (!window.isGranting) throw new DOMException('', 'NotAllowedError');
          const lock = { released: false, release: async () => void (lock.released = true) };
          window.locks.push(lock);
          return lock;
        };
      }),
    );
    const released = () => page.evaluate(() => window.locks.map(({ released }) => released));
    await playShortTurn(page);
    await page.evaluate(() => (window.isGranting = true));
    await playShortTurn(page);
    expect(await released()).toEqual([false]);
    await page.goBack();
    await expect.poll(released).toEqual([true]);
  });

  it('drops the sounds of a time when audio was suspended', async () => {
    const page = await startDice(open, {}, withAudio);
    await rollButton(page).waitFor();
    await page.evaluate(() => (window.isInterrupted = true));
    await rollButton(page).click();
    await stopButton(page).waitFor();
    await page.clock.runFor(3000);
    await page.clock.fastForward(3000);
    await page.evaluate(() => {
      window.isInterrupted = false;
      for (const resume of window.waiting) resume();
    });
    expect(await page.evaluate(() => window.notes)).toEqual([]);
    await stopButton(page).click();
    await rollButton(page).click();
    await expect.poll(() => page.evaluate(() => window.notes.length)).toBeGreaterThan(0);
  });

  it('rings the timer’s alarm despite the silent switch, and nothing else', async () => {
    const page = await open('#/ubongo/companion/timer', withAudio);
    const sessions = () => page.evaluate(() => [...new Set(window.notes.splice(0))]);
    await button(page, 'Turn the timer').click();
    await button(page, /^Stop/).waitFor();
    expect(await sessions()).toEqual(['auto']);
    await page.clock.runFor(31_000);
    expect(await sessions()).toContain('playback');
    await page.clock.runFor(5000);
    expect(await page.evaluate(() => navigator.audioSession.type)).toBe('auto');
  });

  it('saves every move, though its database fails to open at first and is later dropped without a word', async () => {
    const page = await startDice(
      open,
      {},
      script(() => {
        const { open } = IDBFactory.prototype;
        let opens = 0;
        IDBFactory.prototype.open = function (...args) {
          const request = open.apply(this, args);
          const isFailing = opens++ === 0 && !sessionStorage.hasFailed;
          sessionStorage.hasFailed = true;
          // An upgrade that is aborted fails the open.
          if (isFailing)
            queueMicrotask(() =>
              request.addEventListener('upgradeneeded', () => request.transaction.abort()),
            );
          request.addEventListener('success', () => (window.connection = request.result));
          return request;
        };
      }),
    );
    let total = await playShortTurn(page);
    await rollButton(page).waitFor();
    await page.evaluate(() => window.connection.close());
    total += await playShortTurn(page);
    await rollButton(page).click();
    await stopButton(page).waitFor();
    await page.reload();
    await stopButton(page).waitFor();
    expect(await totalsOn(page)).toEqual([total]);
  });
});
