// The circle in the fixture of the database's version 3. Zoé made it, and Max, who has no facts, has muted it.
import { deepStrictEqual } from 'node:assert';
import { fetchCircle, listCircles, peekCircle } from '../../src/client/circles.ts';
import { newToken, playerOf } from '../../src/protocol/player.ts';
import type { Store } from '../../src/server/store/store.ts';
import { DEVICES } from './database-fixture.ts';
import { granted } from './players.ts';

const CIRCLE = { id: '0123456789abcdef', name: 'Les cousins 🎲', secret: '00112233445566778899aabbccddeeff' };
const MAX = 'fixture-token-of-max';

/** For a store that holds the fixture of version 2. */
export async function fillCircles({ circles }: Store, now = Date.now()) {
  granted(await circles.create(CIRCLE, { device: playerOf(DEVICES.phone), name: 'Zoé', now }));
  granted(await circles.join(CIRCLE.secret, { device: playerOf(MAX), name: 'Max', now }));
  granted(await circles.mute(playerOf(MAX), CIRCLE.id, true));
}

export async function expectCircles({ url }: { url: string }) {
  const { id, name, secret } = CIRCLE;
  const members = [
    { player: playerOf(DEVICES.lost), name: 'Zoé' },
    { player: playerOf(MAX), name: 'Max' },
  ];
  deepStrictEqual(await listCircles(url, DEVICES.laptop), [{ id, name, size: 2, members }]);
  deepStrictEqual(await peekCircle(url, newToken(), secret), { name, size: 2 });
  const seen = granted(await fetchCircle(url, MAX, id));
  deepStrictEqual(seen, { ...CIRCLE, members, me: playerOf(MAX), isMuted: true, nights: [] });
}
