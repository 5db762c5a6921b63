// Uses the page with a mouse, at a person's pace, in any engine.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Point } from '../../browser/testing/fingers.ts';
import type { Engine } from './engine.ts';

/** Longer than the page's guard against double taps. */
const BETWEEN_PRESSES = 400;
const PATIENCE = 60_000;

/** A CSS selector, and perhaps the label or the text of the element. */
type Target = readonly [selector: string, name?: RegExp];

/** Runs in the page. An element is at rest once its own animations, and those of its ancestors, have ended. */
function describeAll(selector: string, pattern: string) {
  const moving = document
    .getAnimations()
    .filter(({ playState, effect }) => playState === 'running' && effect.getComputedTiming().endTime < 2000);
  return [...document.querySelectorAll(selector)].flatMap((element) => {
    const name = (element.getAttribute('aria-label') ?? element.textContent).replace(/\s+/g, ' ').trim();
    const { x, y, width, height } = element.getBoundingClientRect();
    if (width === 0 || !new RegExp(pattern).test(name) || element.closest('[inert]')) return [];
    const isReady =
      !element.matches(':disabled, [aria-disabled=true]') &&
      !moving.some(({ effect }) => effect.target?.contains(element));
    return {
      name,
      x: x + width / 2,
      y: y + height / 2,
      isReady,
      isInView: y >= 0 && y + height <= innerHeight + 1,
    };
  });
}

function collectErrors() {
  if (window.errors) return;
  window.errors = [];
  addEventListener('error', ({ message }) => window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) =>
    window.errors.push(violatedDirective),
  );
}

export function visitor(engine: Engine) {
  let releasedAt = 0;
  const errors: string[] = [];

  const run = async (code: (...args: never[]) => unknown, ...args: unknown[]) =>
    JSON.parse(await engine.evaluate(`JSON.stringify((${code})(...${JSON.stringify(args)}) ?? null)`));
  const all = ([selector, name]: Target) => run(describeAll, selector, name?.source ?? '');

  async function find(target: Target, isWanted = Boolean) {
    for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(50)) {
      const found = (await all(target)).find(isWanted);
      if (found) return found;
    }
    throw new Error(`${target.join(' ')} never shows in:\n${await run(() => document.body.innerText)}`);
  }

  async function centreOf(target: Target): Promise<Point> {
    const isAt = (place) => (other) => other.x === place.x && other.y === place.y;
    let found;
    // A person aims at what has stopped moving.
    do found = await find(target, ({ isReady }) => isReady);
    while (!(await sleep(50).then(() => all(target))).some(isAt(found)));
    if (found.isInView) return found;
    await run((by) => scrollBy(0, by - innerHeight / 2), found.y);
    return find(target, ({ isInView }) => isInView);
  }

  /** Presses at the first point, and lets go at the last. */
  async function stroke(...points: Point[]) {
    await sleep(Math.max(0, releasedAt + BETWEEN_PRESSES - Date.now()));
    const [first, ...rest] = points.map(({ x, y }) => ({
      type: 'pointerMove',
      x: Math.round(x),
      y: Math.round(y),
      duration: 0,
    }));
    const actions = [first, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 }];
    await engine.perform([{ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions }]);
    releasedAt = Date.now();
  }

  async function press(target: Target) {
    // The place is read after the wait, in which the screen may change.
    await sleep(Math.max(0, releasedAt + BETWEEN_PRESSES - Date.now()));
    await stroke(await centreOf(target));
  }

  async function takeErrors(): Promise<string[]> {
    return [...errors.splice(0), ...(await run(() => window.errors?.splice(0) ?? []))];
  }

  async function load(navigate: () => Promise<unknown>) {
    errors.push(...(await takeErrors()));
    await navigate();
    await run(collectErrors);
  }

  return {
    run,
    find,
    centreOf,
    stroke,
    press,
    takeErrors,
    names: async (target: Target): Promise<string[]> => (await all(target)).map(({ name }) => name),
    goTo: (url: string) => load(() => engine.goTo(url)),
    reload: () => load(engine.reload),
    type: (text: string) =>
      engine.perform([
        {
          type: 'key',
          id: 'keyboard',
          actions: [...text].flatMap((value) => [
            { type: 'keyDown', value },
            { type: 'keyUp', value },
          ]),
        },
      ]),
  };
}
