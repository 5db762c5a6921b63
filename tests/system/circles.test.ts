import { join } from 'node:path';
import Libsql from 'libsql';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import * as circles from '../../src/client/circles.ts';
import { invite, listInvitableCircles } from '../../src/client/invitations.ts';
import * as me from '../../src/client/me.ts';
import { saveSubscription } from '../../src/client/push.ts';
import { request } from '../../src/client/request.ts';
import { watchMyTables } from '../../src/client/watch.ts';
import { newToken, playerOf } from '../../src/protocol/player.ts';
import { diceFacts, newCircle, nightRows, profileFacts, raceFacts } from '../testing/circles.ts';
import { closeAll, granted, newTable, sit } from '../testing/players.ts';
import { hasCluster, query, startPostgres } from '../testing/programs.ts';
import { startPushService } from '../testing/push-service.ts';
import { NO_LIMITS, startServer } from '../testing/server.ts';
import { pastGame } from '../testing/slow-games.ts';

const [MONDAY, SUNDAY] = ['2027-01-25', '2027-01-31'];
const FAST = [10_000, 10_000, 10_000, 10_000, 10_000];
const OUTSIDE = { refused: 'no-such-circle' };
const DEAD_LINK = { refused: 'no-such-link' };

afterEach(closeAll);

describe.each(['SQLite', ...(hasCluster('circles on PostgreSQL') ? ['two PostgreSQL nodes'] : [])])(
  'circles on %s',
  (kind) => {
    let here, there, rows, service;
    const stops = [];
    beforeAll(async () => {
      service = await startPushService();
      const postgres = kind === 'SQLite' ? null : await startPostgres();
      const database = await postgres?.newDatabase();
      const args = ['--push-hosts', service.origin, ...(database ? ['--database', database] : [])];
      const nodes = await Promise.all(
        (database ? [0, 1] : [0]).map(() => startServer({ args, env: NO_LIMITS })),
      );
      const file = database ? null : new Libsql(join(nodes[0].data, 'tablee.db'), { timeout: 5000 });
      rows = async (text) => {
        if (!file) return query(database, text);
        return text.startsWith('select') ? file.prepare(text).all() : file.exec(text);
      };
      [here, there] = [nodes[0].url, nodes.at(-1).url];
      stops.push(
        () => file?.close(),
        ...nodes.map(({ stop }) => stop),
        () => postgres?.stop(),
        service.stop,
      );
    });
    afterAll(async () => {
      for (const stop of stops) await stop();
    });

    /** Ann made it, and Bob joined before Léa. */
    async function family() {
      const [ann, bob, lea] = [newToken(), newToken(), newToken()];
      const { id, secret } = await newCircle(here, ann, [
        [bob, 'Bob'],
        [lea, 'Léa'],
      ]);
      const seenBy = (token) => circles.fetchCircle(there, token, id);
      const names = async (token) => granted(await seenBy(token)).members.map(({ name }) => name);
      return { ann, bob, lea, id, secret, seenBy, names };
    }
    const write = async (token, ...facts) =>
      granted(await me.syncFacts(here, token, { cursor: null, facts: facts.flat() }));
    async function link(owner, token = newToken()) {
      granted(await me.joinPlayer(there, token, granted(await me.makeLinkCode(here, owner)).code));
      return token;
    }
    async function lobbyOf(token, game = 'dice') {
      const code = await newTable(here, game);
      await sit(here, code, 'Ann', token);
      return code;
    }

    it('tell a stranger with the link only their name and size', async () => {
      const { bob, id, secret, seenBy } = await family();
      expect(secret).toMatch(/^[\da-f]{32}$/);
      const link = `Come! https://games.example/#/circles/join/${secret}.`;
      expect(await circles.peekCircle(there, newToken(), link)).toEqual({ name: 'The Martins', size: 3 });
      expect(await circles.peekCircle(there, bob, secret)).toMatchObject({ id });
      expect(await circles.peekCircle(there, bob, secret.slice(1))).toEqual(DEAD_LINK);
      expect(await seenBy(newToken())).toEqual(OUTSIDE);
      expect((await me.fetchMe(there, bob)).circles).toEqual([{ id, name: 'The Martins' }]);
    });

    it('show each member’s present name and face, and tell namesakes apart', async () => {
      const { ann, bob, lea, seenBy } = await family();
      await write(bob, profileFacts({ name: ' ann\u202e', face: 'fox', colour: 'teal' }));
      await write(lea, profileFacts({ name: '', face: '<b>', colour: 7 }));
      expect((await seenBy(ann)).members).toEqual([
        { player: playerOf(ann), name: 'Ann' },
        { player: playerOf(bob), name: 'ann (2)', look: { face: 'fox', colour: 'teal' } },
        { player: playerOf(lea), name: 'Léa' },
      ]);
    });

    it('refuse bad input', async () => {
      const { ann, id } = await family();
      const answers = await Promise.all([
        circles.createCircle(here, ann, ' \u200b', 'Ann'),
        circles.renameCircle(here, ann, id, 'x'.repeat(33)),
        circles.muteCircle(here, ann, id, 'yes'),
        circles.fetchCircle(here, ann, 'a\0'),
        ...['2027-02-30', '9999-12-31', 'today'].map((day) => circles.fetchWeek(here, ann, id, day)),
        request(here, 'circles/join', { token: ann, body: [] }),
        invite(here, ann, 'BCDFGH', { circle: 5 }),
      ]);
      expect(answers).toEqual(answers.map(() => ({ refused: 'bad-message' })));
    });

    it('let only their keeper rename, relink, remove and delete', async () => {
      const { ann, bob, lea, id, secret, seenBy } = await family();
      const powers = (token) => [
        () => circles.renameCircle(here, token, id, 'Club'),
        () => circles.changeCircleLink(here, token, id),
        () => circles.removeMember(here, token, id, playerOf(lea)),
        () => circles.deleteCircle(here, token, id),
      ];
      for (const use of powers(bob)) expect(await use()).toEqual({ refused: 'not-keeper' });
      const [rename, relink, , erase] = powers(ann);
      await Promise.all([rename(), relink()]);
      expect(await seenBy(bob)).toMatchObject({ name: 'Club', members: { length: 3 } });
      expect(await circles.joinCircle(there, newToken(), secret, 'Eve')).toEqual(DEAD_LINK);
      await erase();
      expect(await circles.listCircles(there, bob)).toEqual([]);
      expect(await rows(`select * from circles where id = '${id}'`)).toEqual([]);
    });

    it('keep a removed member out, whatever their token, until they are given the new link', async () => {
      const { ann, bob, id, secret, seenBy, names } = await family();
      granted(await circles.removeMember(here, ann, id, playerOf(bob)));
      expect(await seenBy(bob)).toEqual(OUTSIDE);
      for (const token of [bob, newToken()])
        expect(await circles.joinCircle(there, token, secret, 'Bob')).toEqual(DEAD_LINK);
      const next = (await seenBy(ann)).secret;
      await Promise.all([here, there].map((url) => circles.joinCircle(url, bob, next, 'Bob')));
      expect(await names(bob)).toEqual(['Ann', 'Léa', 'Bob']);
    });

    it('pass to the next member when the keeper is deleted, and go with their last member', async () => {
      const { ann, bob, lea, id, secret, names } = await family();
      granted(await me.deletePlayer(here, ann));
      expect(await names(lea)).toEqual(['Bob', 'Léa']);
      expect(await circles.renameCircle(there, bob, id, 'Ours')).toEqual({});
      await Promise.all([circles.removeMember(here, bob, id, playerOf(bob)), me.deletePlayer(there, lea)]);
      expect(await circles.peekCircle(here, newToken(), secret)).toEqual(DEAD_LINK);
    });

    it('follow a player to every device, and count two who are linked once, as the earlier', async () => {
      const { ann, bob, lea, id, seenBy, names } = await family();
      const other = await newCircle(here, ann, [], 'Chess');
      await link(lea, ann);
      granted(await me.removeDevice(here, lea, playerOf(ann)));
      expect(await names(bob)).toEqual(['Ann', 'Bob']);
      expect(await seenBy(ann)).toEqual({ refused: 'device-removed' });
      expect((await circles.listCircles(there, lea)).map(({ id }) => id)).toEqual([other.id, id]);
      expect(await circles.changeCircleLink(there, await link(lea), id)).toEqual({});
    });

    it('hold 100 members, however many come at once, and a player is in at most 20', async () => {
      const { ann, id, secret } = await family();
      const answers = await Promise.all(
        Array.from({ length: 100 }, (_, n) =>
          circles.joinCircle(n % 2 ? here : there, newToken(), secret, 'Kid'),
        ),
      );
      expect(answers.filter(({ refused }) => refused)).toEqual(Array(3).fill({ refused: 'circle-full' }));
      expect((await circles.fetchWeek(there, ann, id, SUNDAY)).rows).toHaveLength(100);
      const code = await lobbyOf(ann);
      granted(await invite(there, ann, code, { circle: id }));
      expect(await rows(`select guest from invitations where code = '${code}'`)).toHaveLength(99);
      for (let made = 1; made < 20; made++) granted(await circles.createCircle(here, ann, 'More', 'Ann'));
      expect(await circles.createCircle(there, ann, 'More', 'Ann')).toEqual({ refused: 'too-many-circles' });
    });

    it('withhold a daily, and its points, until the asker has finished that very one', async () => {
      const { ann, bob, lea, id } = await family();
      const week = async () => granted(await circles.fetchWeek(there, ann, id, '2027-01-27')).rows;
      await write(lea, raceFacts(SUNDAY, FAST), diceFacts(SUNDAY, 51), diceFacts(MONDAY, 40));
      await write(bob, diceFacts(SUNDAY, 12), diceFacts('2027-01-24', 60), diceFacts('2027-02-01', 60));
      // Her first try is half played, so a second, on another device, shows her nothing.
      await write(
        ann,
        raceFacts(SUNDAY, [9000]),
        raceFacts(SUNDAY, FAST, 2000),
        diceFacts(SUNDAY, 0).slice(0, 1),
      );
      const hidden = (day, game) => ({ day, game, result: null });
      expect(await week()).toEqual([
        {
          player: playerOf(lea),
          rank: 1,
          points: 0,
          dailies: [hidden(MONDAY, 'dice'), hidden(SUNDAY, 'ubongo'), hidden(SUNDAY, 'dice')],
        },
        { player: playerOf(bob), rank: 1, points: 0, dailies: [hidden(SUNDAY, 'dice')] },
        { player: playerOf(ann), rank: 1, points: 0, dailies: [] },
      ]);
      await write(await link(ann), diceFacts(SUNDAY, 39));
      const dice = (points, medal) => ({ day: SUNDAY, game: 'dice', result: { points, medal } });
      expect(await week()).toEqual([
        {
          player: playerOf(lea),
          rank: 1,
          points: 3,
          dailies: [hidden(MONDAY, 'dice'), hidden(SUNDAY, 'ubongo'), dice(51, 'gold')],
        },
        { player: playerOf(ann), rank: 2, points: 1, dailies: [dice(39, 'bronze')] },
        { player: playerOf(bob), rank: 2, points: 1, dailies: [dice(12, 'bronze')] },
      ]);
    });

    it('give a race its medal’s points, and pass over facts that make no sense', async () => {
      const { ann, bob, lea, id } = await family();
      await write(ann, raceFacts(MONDAY, [null, null, null, null, null]));
      await write(
        bob,
        raceFacts(
          MONDAY,
          FAST.map((time) => 3 * time),
        ),
      );
      await write(
        lea,
        { key: `race/${MONDAY}/a`, version: 0, value: 'x' },
        { key: `race/${MONDAY}/b`, version: 0, value: 'x'.repeat(9000) },
      );
      const week = await circles.fetchWeek(there, ann, id, SUNDAY);
      expect([week.days[0], week.days[6]]).toEqual([MONDAY, SUNDAY]);
      expect(week.rows.map(({ player, points, dailies }) => [player, points, dailies.length])).toEqual([
        [playerOf(bob), 2, 1],
        [playerOf(ann), 0, 1],
        [playerOf(lea), 0, 0],
      ]);
    });

    it('count the games between members, on whichever device', async () => {
      const { ann, bob, lea, id } = await family();
      // The first of each pair resigns.
      for (const pair of [
        [ann, bob],
        [await link(ann), bob],
        [bob, ann],
        [lea, bob],
        [ann, newToken()],
      ])
        await pastGame(here, pair);
      expect(await circles.fetchScores(there, lea, id, playerOf(bob))).toEqual([
        { player: playerOf(ann), ahead: 2, behind: 1, tied: 0 },
        { player: playerOf(lea), ahead: 1, behind: 0, tied: 0 },
      ]);
      expect(await circles.fetchScores(there, ann, id, playerOf(ann))).toEqual([
        { player: playerOf(bob), ahead: 1, behind: 2, tied: 0 },
      ]);
      expect(await circles.fetchScores(there, ann, id, playerOf(newToken()))).toEqual({
        refused: 'no-such-member',
      });
    });

    it('list the finished games nights of two present members or more, the latest first', async () => {
      const { ann, bob, lea, id, seenBy } = await family();
      const [phone, stranger] = [await link(ann), newToken()];
      const night = (code, tokens, at, phase?) => nightRows(code, tokens.map(playerOf), at, phase);
      for (const statement of [
        ...night('EARLY', [phone, bob], 1000),
        ...night('LATE', [bob, lea, stranger], 2000),
        ...night('ALONE', [ann, phone, stranger], 3000),
        ...night('OPEN', [ann, bob], 4000, 'playing'),
      ])
        await rows(statement);
      expect((await seenBy(ann)).nights).toMatchObject([
        { code: 'LATE', phase: 'over', updatedAt: 2000, players: 9, games: ['dice', 'ubongo'] },
        { code: 'EARLY' },
      ]);
      granted(await circles.removeMember(here, lea, id, playerOf(lea)));
      expect((await seenBy(ann)).nights).toMatchObject([{ code: 'EARLY' }]);
    });

    it('invite everyone once, and notify those who have not muted them', async () => {
      const { ann, bob, lea, id } = await family();
      const inbox = service.newInbox();
      granted(await saveSubscription(here, await link(bob), { ...inbox.subscription, language: 'en' }));
      granted(await circles.muteCircle(here, lea, id, true));
      const code = await lobbyOf(ann);
      const offered = async () =>
        (await listInvitableCircles(there, ann, code)).map(({ invited }) => invited);
      granted(await invite(there, ann, code, { circle: id, player: playerOf(lea) }));
      expect(await rows(`select * from notifications where code = '${code}'`)).toEqual([]);
      expect(await offered()).toEqual([false]);
      for (const answer of await Promise.all(
        [here, there].map((url) => invite(url, ann, code, { circle: id })),
      ))
        granted(answer);
      expect(await offered()).toEqual([true]);
      await expect
        .poll(() => inbox.messages)
        .toMatchObject([{ code, title: expect.stringContaining('The Martins') }]);
      const open = () => rows(`select guest from invitations where code = '${code}' and is_answered = 0`);
      expect(await open()).toHaveLength(2);
      granted(await circles.removeMember(here, ann, id, playerOf(bob)));
      expect(await open()).toEqual([{ guest: playerOf(lea) }]);
      expect(await invite(here, ann, code, { circle: id, player: playerOf(bob) })).toEqual({
        refused: 'no-such-invitee',
      });
      expect(await invite(here, bob, await lobbyOf(bob), { circle: id })).toEqual(OUTSIDE);
    });

    it('list only a member’s latest call to each game', async ({ onTestFinished }) => {
      const { ann, bob, lea, id } = await family();
      const codes = [];
      for (const [host, game] of [
        [ann, 'dice'],
        [ann, 'ubongo'],
        [lea, 'dice'],
        [ann, 'dice'],
      ]) {
        codes.unshift(await lobbyOf(host, game));
        granted(await invite(here, host, codes[0], { circle: id }));
      }
      const { invitations } = await new Promise((resolve) =>
        onTestFinished(watchMyTables(there, bob, resolve)),
      );
      expect(invitations.map(({ code }) => code)).toEqual(codes.slice(0, 3));
    });

    it('let one member call another 20 times a day', async () => {
      const { ann, id } = await family();
      const again = async () => invite(here, ann, await lobbyOf(ann), { circle: id });
      for (let sent = 0; sent < 20; sent++) granted(await again());
      expect(await again()).toEqual({ refused: 'too-many-invitations' });
    });
  },
);

it('limits the circles that one address makes', async ({ onTestFinished }) => {
  const { url, stop } = await startServer({ env: { TABLEE_CIRCLES_PER_HOUR: '1' } });
  onTestFinished(stop);
  // Of three, two fall within one hour.
  const answers = await Promise.all(
    [1, 2, 3].map(() => circles.createCircle(url, newToken(), 'Club', 'Ann')),
  );
  expect(answers).toContainEqual({ refused: 'too-many-requests' });
});
