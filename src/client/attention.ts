import type { Millis } from '../table/game.ts';

/** A screen that nobody has touched for this long may be a television, or a laptop in another room. */
const IDLE: Millis = 120_000;

let touchedAt = Date.now();
for (const type of ['pointerdown', 'pointermove', 'keydown', 'visibilitychange']) {
  globalThis.document?.addEventListener(type, () => (touchedAt = Date.now()), true);
}

/** Whether this is a page that nobody seems to be looking at. A program is always attending. */
export const isUnattended = (): boolean =>
  globalThis.document !== undefined && (document.hidden || Date.now() - touchedAt > IDLE);
