import { expect, it } from 'vitest';
import { isViewLost } from './lost-view.ts';

// The store has five events, at the times 10 to 50, and this server has seen three.
const readEvent = async (n) => (n <= 5 ? JSON.stringify({ n, at: 10 * n }) : undefined);
const copy = { n: 3, changedAt: 30 };

it.each([
  ['is behind the server', { n: 2, changedAt: 20 }, false],
  ['is level with it', { n: 3, changedAt: 30 }, false],
  ['is ahead of a server that lags', { n: 5, changedAt: 50, placeN: 5 }, false],
  ['asks for no check', { n: 9 }, false],
  ['is past the end of the log', { n: 6, changedAt: 60 }, true],
  ['has only its place past the end', { n: 3, changedAt: 30, placeN: 6 }, true],
  ['saw another event 2', { n: 2, changedAt: 19 }, true],
  ['saw another event 3', { n: 3, changedAt: 29 }, true],
  ['saw another event 4', { n: 4, changedAt: 39 }, true],
])('tells whether a client that %s has lost its view', async (_, known, isLost) =>
  expect(await isViewLost(known, copy, readEvent)).toBe(isLost),
);
