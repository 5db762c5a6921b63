import { expect, it } from 'vitest';
import { button, inBrowser } from './testing/browsing.ts';
import { aimAt, controlsOn, exposeControls } from './testing/controls.ts';
import { centreOf } from './testing/fingers.ts';
import { doubleTap, pressNextAfter, tapAt } from './testing/pace.ts';
import { SCREENS, useScreens } from './testing/screens.ts';

/** Runs in the page. From the press that `second` announces until the next one, nothing may act, store or send. */
function reportSecondTaps() {
  let watched = null;
  const report = (what) => console.error(`The second tap on "${watched}" ${what}.`);
  addEventListener(
    'pointerdown',
    ({ target }) => {
      watched =
        target.closest('[data-repeats], textarea, [type=text], [type=range]') === window.repeating &&
        window.repeating
          ? null
          : window.second;
      window.repeating = target.closest('[data-repeats], textarea, [type=text], [type=range]');
      window.second = null;
    },
    true,
  );
  for (const type of ['pointerup', 'click']) {
    document.addEventListener(type, (event) => watched && event.isTrusted && report(`gives a ${type}`), true);
  }
  for (const [owner, name] of [
    [Storage.prototype, 'setItem'],
    [WebSocket.prototype, 'send'],
  ]) {
    const real = owner[name];
    owner[name] = function (...given) {
      if (watched && window.event instanceof UIEvent) report(`calls ${name}`);
      return real.apply(this, given);
    };
  }
}

inBrowser('a double tap', (open) => {
  const enter = useScreens(open);
  /** The settings are the same on every screen. */
  const isShared = (name) => name.startsWith('Settings');
  const sharedDone = new Set();

  it.each(Object.keys(SCREENS))('counts once on every control of %s', async (screen) => {
    const prepare = (page) => Promise.all([exposeControls(page), page.addInitScript(reportSecondTaps)]);
    /** Each control that has been seen, with the one whose tap showed it. */
    const openers = new Map<string, string | null>();
    const tried = new Set<string>(sharedDone);
    let [page, address, tapped] = [null, '', 0];

    async function look(opener) {
      const names = await controlsOn(page);
      const isHere = page.url() === address && (await page.getAttribute('html', 'lang')) === 'en';
      for (const name of isHere ? names : []) if (!openers.has(name)) openers.set(name, opener);
      return isHere ? names : [];
    }
    async function tapTwice(name) {
      const point = await aimAt(page, name);
      if (!point) return;
      await tapAt(page, point);
      await controlsOn(page);
      await page.evaluate((name) => void (window.second = name), name);
      await pressNextAfter(page, 120 + ((40 * tapped++) % 200));
      await tapAt(page, point);
    }
    const pathTo = (name) => (name === null ? [] : [...pathTo(openers.get(name)), name]);
    async function startAgain(path) {
      await page?.context().close();
      page = await enter(screen, prepare);
      address = page.url();
      let names = await look(null);
      for (const name of path) names = await tapTwice(name).then(() => look(name));
      return names;
    }

    let names = await startAgain([]);
    for (;;) {
      // Those that leave a screen or a dialog tend to come first, so they are kept for last.
      let next = names.findLast((name) => !tried.has(name));
      if (next === undefined) {
        next = [...openers.keys()].findLast((name) => !tried.has(name));
        if (next === undefined) break;
        await startAgain(pathTo(openers.get(next)));
      }
      tried.add(next);
      if (isShared(next)) sharedDone.add(next);
      await tapTwice(next);
      names = await look(next);
    }
    expect(tapped).toBeGreaterThan(0);
  });

  it('leaves a stepper every step, and a key held down one press', async () => {
    const page = await open('#/dice/pad', { device: 'phone' });
    await doubleTap(button(page, /more/i), undefined, 120);
    await button(page, /^Player 1, round 8/).waitFor();
    await button(page, 'Add a player').focus();
    for (let i = 0; i < 3; i++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    expect(await page.getByRole('textbox').count()).toBe(3);
  });

  it('is not seen in quick taps on neighbours, nor in those far apart', async () => {
    const page = await open('#/dice/own', { device: 'phone' });
    const [one, two, far] = await Promise.all(
      ['red 1', 'red 2', 'blue 5'].map((name) => centreOf(button(page, name))),
    );
    await tapAt(page, { ...one, x: one.x + 12 });
    for (const point of [{ ...two, x: two.x - 12 }, far]) {
      await pressNextAfter(page, 60);
      await tapAt(page, point);
    }
    await button(page, 'Die 1 red 1, red 2, blue 5').waitFor();
  });
});
