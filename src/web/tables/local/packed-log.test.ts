import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { expect, it } from 'vitest';
import { gamesOf } from '../../../games/testing/released-games.ts';
import { packLog, unpackLog } from './packed-log.ts';

const released = gamesOf('a8bc7db');

it('gives back every event of real games but for its id, from under 8 KB each', () => {
  for (const { record } of released) {
    const events = record.events.map((event) => ({ ...event, check: undefined }));
    const packed = packLog({ game: record.game, secret: 's', events });
    expect(unpackLog(packed)).toEqual({
      game: record.game,
      secret: 's',
      events: events.map((event) => ({ ...event, id: undefined })),
    });
    expect(packed.length).toBeLessThan(8000);
  }
});

const packed = (text) => btoa(strFromU8(deflateSync(strToU8(text)), true));

it.each([
  ['nothing', ''],
  ['no base 64', '***'],
  ['no deflate', btoa('hello')],
  ['another shape', packed('{"events":7}')],
  ['more than any log', packed(`{"game":"dice","secret":"s","events":[]${' '.repeat(17 * 2 ** 20)}}`)],
])('refuses %s', (_, text) => expect(unpackLog(text)).toBeNull());
