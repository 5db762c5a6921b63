import { expect, it } from 'vitest';
import { button, inBrowser } from './testing/browsing.ts';
import { aimAt, controlsOn, exposeControls } from './testing/controls.ts';
import { centreOf } from './testing/fingers.ts';
import { doubleTap, pressNextAfter, tapAt } from './testing/pace.ts';
import { SCREENS, useScreens } from './testing/screens.ts';

/** Runs in the page. From the press that `second` announces until the next one, nothing may act, store or send. */
function reportSecondTaps() {
  let [watched, first] = [null, null];
  const report = (what) => console.error(`The second tap on "${watched}" ${what}.`);
  function notePress({ target }) {
    const repeating = target.closest('[data-repeats], textarea, [type=text], [type=range]');
    // The first tap misses a control that has moved since it was aimed at.
    const isSecond = first?.isHit && !(repeating && repeating === first.repeating);
    [watched, window.second] = [isSecond ? window.second : null, null];
    first = { repeating, isHit: window.findControls().some(({ element }) => element.contains(target)) };
  }
  addEventListener('pointerdown', notePress, true);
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

    /** Starting again is slow, so it first tries going back, and tapping whatever showed the control. */
    async function returnTo(name) {
      const opener = openers.get(name);
      if (page.url() !== address) await page.goto(address);
      else await page.keyboard.press('Escape');
      let names = await look(opener);
      if (!names.includes(name) && names.includes(opener))
        names = await tapTwice(opener).then(() => look(opener));
      if (names.includes(name)) return names;
      names = await startAgain(pathTo(opener));
      // What chance or the clock had shown beside it, such as another card's pieces, has gone for good.
      for (const [other, shownBy] of openers)
        if (shownBy === opener && !names.includes(other)) tried.add(other);
      return names;
    }

    let names = await startAgain([]);
    for (;;) {
      // Those that leave a screen or a dialog tend to come first, so they are kept for last.
      const next = names.findLast((name) => !tried.has(name));
      if (next === undefined) {
        const elsewhere = [...openers.keys()].findLast((name) => !tried.has(name));
        if (elsewhere === undefined) break;
        names = await returnTo(elsewhere);
        continue;
      }
      tried.add(next);
      if (isShared(next)) sharedDone.add(next);
      await tapTwice(next);
      names = await look(next);
    }
    expect(tapped).toBeGreaterThan(0);
  });

  it('counts once where the browser moves a near miss onto a button', async () => {
    const page = await open('#/ubongo/companion/timer');
    const { x, y, height } = await button(page, 'Turn the timer').boundingBox();
    // As Safari does for a finger: the press is beside the button, and the click on it.
    await page.mouse.click(x - 3, y + height / 2);
    await button(page, 'Turn the timer').evaluate((element) => element.click());
    await page.evaluate(() => document.addEventListener('click', () => (window.isClicked = true)));
    await pressNextAfter(page, 150);
    await page.mouse.click(x + 30, y + height / 2);
    expect(await page.evaluate(() => window.isClicked)).toBe(undefined);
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
