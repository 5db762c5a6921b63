import { expect, it } from 'vitest';
import { Backlog } from './backlog.ts';

it('refuses an address what would pass its room, until its earlier work has ended, even by failing', async () => {
  const backlog = new Backlog(10);
  let fail;
  const first = backlog.hold('here', 6, () => new Promise((_, reject) => (fail = reject)));
  const ask = (address, bytes) => backlog.hold(address, bytes, async () => 'done');
  expect([await ask('here', 5), await ask('here', 4), await ask('elsewhere', 10)]).toEqual([
    { refused: 'too-many-requests' },
    'done',
    'done',
  ]);
  fail(new Error('The disk is full.'));
  await expect(first).rejects.toThrow('full');
  expect(await ask('here', 10)).toBe('done');
});
