import { expect, it } from 'vitest';
import { newToken, playerOf } from '../../src/protocol/player.ts';
import { Authenticator } from '../../src/server/players/testing/authenticator.ts';
import { SITE } from '../../src/server/players/testing/test-players.ts';
import { allRows, onBothDatabases } from '../testing/databases.ts';
import { granted } from '../testing/players.ts';

const [WRONG, REMOVED] = [{ refused: 'wrong-code' }, { refused: 'device-removed' }];
const tokens = (length) => Array.from({ length }, newToken);
const fact = (key, value = key) => ({ key, version: 0, value });
const write = async (server, token, ...facts) =>
  granted(await server.syncFacts(token, { cursor: null, facts }));
const codeOf = async (server, token) => granted(await server.makeLinkCode(token)).code;
const link = async (server, token, to) => server.joinPlayer(token, await codeOf(server, to));
const devicesOf = async (server, token) => (await server.fetchMe(token)).devices.map(({ id }) => id).sort();
const idsOf = (list) => list.map(playerOf).sort();

await onBothDatabases('linking', (open) => {
  it('takes a new token for a player by itself, and stores nothing of one that only reads', async () => {
    const [[a], [token]] = [await open(), tokens(1)];
    const before = await allRows(a.database);
    expect(await a.fetchMe(token)).toEqual({
      player: playerOf(token),
      devices: [{ id: playerOf(token), current: true, linkedAt: null, seenAt: null }],
      passkeys: [],
      circles: [],
      recoveryAt: null,
      stored: { facts: 0, bytes: 0 },
    });
    await write(a, token);
    await a.peekCode(token, 'BCDFGHJKMN');
    await a.joinPlayer(token, 'BCDFGHJKMN');
    expect(await allRows(a.database)).toEqual(before);
  });

  it('shows whose a code is without using it, however it is typed', async () => {
    const [[a, b], [phone, laptop]] = [await open(), tokens(2)];
    const profile = [fact('profile/name', 'Zoé')];
    await write(a, phone, ...profile, fact('profile/secret', 'Not shown'));
    const code = await codeOf(a, phone);
    expect(await b.peekCode(laptop, code)).toEqual({ profile, isMine: false });
    expect(await b.peekCode(phone, code)).toEqual({ profile, isMine: true });
    expect(await b.joinPlayer(laptop, [...code.toLowerCase()].join(' '))).toEqual({
      player: playerOf(phone),
    });
    expect(await devicesOf(a, laptop)).toEqual(idsOf([phone, laptop]));
  });

  it('gives a link code to one of many who race for it, and again to that one alone', async () => {
    const [nodes, [owner, ...rivals]] = [await open(), tokens(9)];
    const code = await codeOf(nodes[0], owner);
    const race = () => Promise.all(rivals.map((token, index) => nodes[index % 2].joinPlayer(token, code)));
    const answers = await race();
    expect(answers.filter(({ refused }) => refused !== 'wrong-code')).toEqual([{ player: playerOf(owner) }]);
    nodes[0].clock.jump(3_600_000);
    expect(await race()).toEqual(answers);
  });

  it('keeps a link code for ten minutes', async () => {
    const [[a], [owner, other]] = [await open(), tokens(2)];
    const code = await codeOf(a, owner);
    a.clock.jump(599_999);
    await a.store.players.deleteExpired(a.clock.now());
    expect(await a.peekCode(other, code)).toHaveProperty('isMine');
    a.clock.jump(1);
    expect([await a.peekCode(other, code), await a.joinPlayer(other, code)]).toEqual([WRONG, WRONG]);
    await a.store.players.deleteExpired(a.clock.now());
    expect((await allRows(a.database)).codes).toEqual([]);
  });

  it('keeps a recovery code through use, years and a join, until the next is made', async () => {
    const [[a, b], [owner, second, third, other]] = [await open(), tokens(4)];
    const { code } = await a.makeRecoveryCode(owner);
    expect(code).toMatch(/^[A-Z]{20}$/);
    await b.joinPlayer(second, code);
    await link(a, owner, other);
    a.clock.jump(1e11);
    expect(await b.joinPlayer(third, code)).toEqual({ player: playerOf(other) });
    expect(await devicesOf(a, other)).toEqual(idsOf([owner, second, third, other]));
    await a.makeRecoveryCode(third);
    expect(await b.peekCode(newToken(), code)).toEqual(WRONG);
    expect(await a.fetchMe(owner)).toMatchObject({ recoveryAt: a.clock.now() });
  });

  it('makes one player, with every fact, of joins that cross while each device writes', async () => {
    const nodes = await open();
    for (const size of [2, 2, 3, 6]) {
      const ring = tokens(size);
      const codes = await Promise.all(ring.map((token) => codeOf(nodes[0], token)));
      const written = ring.map((_, index) => fact(`result/${index}`));
      await Promise.all(
        ring.flatMap((token, index) => [
          nodes[index % 2].joinPlayer(token, codes[(index + 1) % size]).then(granted),
          write(nodes[(index + 1) % 2], token, written[index]),
        ]),
      );
      for (const token of ring) {
        expect(await devicesOf(nodes[0], token)).toEqual(idsOf(ring));
        expect(new Set((await write(nodes[1], token)).facts)).toEqual(new Set(written));
      }
    }
    expect((await allRows(nodes[0].database)).players).toHaveLength(4);
  });

  it('refuses a removed device and its link codes, and keeps its id for the others', async () => {
    const [[a, b], [lost, kept]] = [await open(), tokens(2)];
    await link(a, kept, lost);
    const [dead, alive] = [await codeOf(a, lost), await codeOf(a, kept)];
    expect(await b.removeDevice(kept, playerOf(lost))).toEqual({});
    expect([await a.fetchMe(lost), await a.joinPlayer(lost, alive)]).toEqual([REMOVED, REMOVED]);
    expect(await a.peekCode(newToken(), dead)).toEqual(WRONG);
    expect(await a.peekCode(newToken(), alive)).toHaveProperty('isMine');
    expect(await devicesOf(a, kept)).toEqual(idsOf([kept]));
    expect((await a.identities.identify(kept)).ids).toEqual(idsOf([lost, kept]));
  });

  it('leaves one of two devices that remove each other at once', async () => {
    const [a, b] = await open();
    for (const [one, two] of Array.from({ length: 10 }, () => tokens(2))) {
      await link(b, one, two);
      const answers = await Promise.all([
        a.removeDevice(one, playerOf(two)),
        b.removeDevice(two, playerOf(one)),
      ]);
      expect(new Set(answers)).toEqual(new Set([{}, REMOVED]));
    }
  });

  it('deletes a player whose last device leaves, unless there is a way back', async () => {
    const [[a], [careless, careful]] = [await open(), tokens(2)];
    const { code } = await a.makeRecoveryCode(careful);
    for (const token of [careless, careful]) {
      await write(a, token, fact('result/1'));
      expect(await a.removeDevice(token, playerOf(token))).toEqual({});
    }
    expect((await allRows(a.database)).facts).toHaveLength(1);
    expect(await a.joinPlayer(newToken(), code)).toEqual({ player: playerOf(careful) });
  });

  it('links 20 devices, and then lets a recovery code replace the one longest unseen', async () => {
    const [[a], [first, second, ...rest], [extra]] = [await open(), tokens(20), tokens(1)];
    const { code } = await a.makeRecoveryCode(first);
    for (const token of [second, ...rest]) {
      a.clock.jump(86_400_000);
      granted(await link(a, token, first));
    }
    expect(await link(a, extra, first)).toEqual({ refused: 'too-many-devices' });
    granted(await a.joinPlayer(extra, code));
    expect(await devicesOf(a, extra)).toEqual(idsOf([first, ...rest, extra]));
    expect(await a.fetchMe(second)).toEqual(REMOVED);
  });

  it('keeps 200 ids, and lets go first of removed devices that took no seat', async () => {
    const [[a], [owner, seated, ...passing]] = [await open(), tokens(203)];
    await a.database.db
      .insertInto('seats')
      .values({ code: 'A', player: playerOf(seated) })
      .execute();
    for (const token of [seated, ...passing]) {
      a.clock.jump(1000);
      granted(await link(a, token, owner));
      await a.removeDevice(owner, playerOf(token));
    }
    expect((await a.identities.identify(owner)).ids).toEqual(idsOf([owner, seated, ...passing.slice(3)]));
    expect(await a.fetchMe(passing[0])).toEqual(REMOVED);
  });

  it('stores no token or code, and of a deleted player only the ids to refuse', async () => {
    const [[a, b], [one, two]] = [await open(), tokens(2)];
    const empty = await allRows(a.database);
    await link(a, one, two);
    await write(a, one, fact('result/1'));
    await a.addPasskey(
      one,
      new Authenticator(SITE.origin).create(await a.passkeyCreationOptions(one, 'Zoé')),
    );
    await a.database.db
      .insertInto('seats')
      .values({ code: 'A', player: playerOf(one) })
      .execute();
    const secrets = [one, two, await codeOf(a, one), (await a.makeRecoveryCode(two)).code];
    expect(JSON.stringify(await allRows(a.database))).not.toMatch(new RegExp(secrets.join('|')));

    expect(await b.deletePlayer(two)).toEqual({});
    expect([await a.fetchMe(one), await a.fetchMe(two)]).toEqual([REMOVED, REMOVED]);
    const devices = idsOf([one, two]).map((id) =>
      JSON.stringify({ id, player: null, is_removed: 1, linked_at: null, seen_at: null }),
    );
    expect(await allRows(a.database)).toEqual({ ...empty, devices });
  });

  it('counts wrong codes, even many at once, and then tells nothing of a right one', async () => {
    const [[a], [owner, guesser]] = [await open({ wrongCodesPerMinute: 3 }), tokens(2)];
    const code = await codeOf(a, owner);
    for (let count = 0; count < 5; count++) granted(await a.peekCode(guesser, code));
    const guesses = await Promise.all(tokens(10).map((token) => a.joinPlayer(token, 'BCDFGHJKMN')));
    expect(guesses.filter(({ refused }) => refused === 'wrong-code')).toHaveLength(3);
    expect(await a.peekCode(guesser, code)).toEqual({ refused: 'too-many-wrong-codes' });
    a.clock.jump(60_000);
    granted(await a.joinPlayer(guesser, code));
  });

  it('limits the codes that an address makes, and those that a player has waiting', async () => {
    const [[a], [owner]] = [await open({ newCodesPerMinute: 21 }), tokens(1)];
    const codes = [];
    for (; codes.length < 21; a.clock.jump(1)) codes.push(await codeOf(a, owner));
    expect(await a.makeLinkCode(owner)).toEqual({ refused: 'too-many-requests' });
    expect(await a.peekCode(owner, codes[0])).toEqual(WRONG);
    granted(await a.peekCode(owner, codes[1]));
  });
});
