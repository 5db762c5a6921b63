import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { fetchRecord, listTables, myTables, playNow } from '../../src/client/http.ts';
import { playOut } from '../../src/client/play.ts';
import { createCoachService } from '../../src/games/dice/coach/service.ts';
import { DEFAULT_DICE } from '../../src/games/dice/face.ts';
import { checkRecord } from '../../src/notation/record.ts';
import { closeAll, newTable, race, ROLL, sit, soloDice, until, connectTo } from '../testing/players.ts';
import { runNode } from '../testing/process.ts';
import { freePort } from '../testing/programs.ts';
import { startMeddler } from '../testing/proxies.ts';
import { startServer } from '../testing/server.ts';
import { BIN } from '../testing/tablee.ts';

const metricsPort = await freePort();
const server = await startServer({
  args: ['--metrics-port', `${metricsPort}`],
  env: { TABLEE_GRACE_SECONDS: '2' },
});
const { url } = server;
afterAll(() => (closeAll(), server.stop()));

async function duel(settings = {}) {
  const code = await newTable(url, 'dice', { startAt: 2, ...settings }, { preset: 'en' });
  return { code, ann: await sit(url, code, 'Ann'), bob: await sit(url, code, 'שרה 🎲') };
}

describe.concurrent('an online table', () => {
  it('keeps a seat for a second tab when the first closes late', async () => {
    const { code, ann, bob } = await duel();
    const tab = await connectTo(url, code.toLowerCase(), ann.token);
    ann.close();
    await sleep(5000);
    expect(bob.view.seats[0]).toMatchObject({ owner: tab.player, away: false, standIn: false });
  });

  it('has a bot stand in for a player who is gone, once their clock has run out, and hand back', async () => {
    const { code, ann, bob } = await duel({ clock: 10 });
    ann.close();
    void playOut(bob, 'Bob', 0);
    await until(bob, ({ seats, play }) => seats[0].standIn && play.sheet[0].length > 0);
    await connectTo(url, code, ann.token);
    expect((await until(bob, ({ seats }) => !seats[0].away)).seats[0].standIn).toBe(false);
  });

  it('passes to another host while the first is gone', async () => {
    const code = await newTable(url, 'ubongo');
    const [ann, bob] = [await sit(url, code, 'Ann'), await sit(url, code, 'Bob')];
    ann.close();
    await until(bob, ({ host }) => host === bob.player);
    expect(await bob.send({ type: 'add-bot', level: 1 })).toHaveProperty('n');
    const back = await connectTo(url, code, ann.token);
    await until(back, ({ host }) => host === ann.player);
    expect(await back.send({ type: 'start' })).toHaveProperty('n');
  });

  it('shows spectators the game and the reactions, and lets them do nothing', async () => {
    const player = await soloDice(url);
    const spectator = await connectTo(url, player.code);
    const reactions = [];
    spectator.subscribe((news) => news.type === 'reaction' && reactions.push(news));
    expect(await spectator.send(ROLL)).toEqual({ refused: 'not-your-seat' });
    expect(await spectator.rematch()).toEqual({ refused: 'not-seated' });
    spectator.react('oops');
    player.react('bravo');
    await player.send(ROLL);
    expect(await until(spectator, ({ play }) => play.turn.rolls === 1)).toEqual(player.view);
    expect(reactions).toEqual([{ type: 'reaction', seat: 0, reaction: 'bravo' }]);
  });

  it('is listed in “My games”, and has one rematch with the same seats', async () => {
    const { code, ann, bob } = await duel();
    const [{ standing }] = await Promise.all([playOut(ann, 'Ann', 40), playOut(bob, 'Bob', 40)]);
    const [next, same] = await Promise.all([ann.rematch(), bob.rematch()]);
    expect(same).toEqual(next);
    expect(await myTables(url, bob.token)).toMatchObject([
      { code: next.code, phase: 'lobby', mine: [1] },
      { code, phase: 'over', players: ['Ann', 'שרה 🎲'], scores: standing.scores, mine: [1] },
    ]);
    await sit(url, next.code, 'Bob', bob.token);
    const { seats, play } = await until(await sit(url, next.code, 'Ann', ann.token), (view) => view.play);
    expect([seats.map(({ owner }) => owner), play.options.preset]).toEqual([[ann.player, bob.player], 'en']);
    expect(await (await connectTo(url, code)).send({ type: 'sit', name: 'Late', entropy: '' })).toEqual({
      refused: 'game-over',
    });
  });

  it('is found by “Play now” if it is public, and bots come if none is', async () => {
    const code = await newTable(url, 'dice', { listed: true, startAt: 2 });
    await sit(url, code, 'Ann');
    expect(await listTables(url)).toMatchObject([{ code, game: 'dice', players: ['Ann'], capacity: 2 }]);
    expect((await playNow(url, 'dice')).code).toBe(code);
    const alone = await sit(url, (await playNow(url, 'dice')).code, 'Cat');
    expect((await until(alone, ({ play }) => play)).seats.map(({ level }) => level)).toEqual([null, 2]);
  });

  it('has its strong bots play the coach’s moves', async () => {
    const player = await sit(url, await newTable(url, 'dice'), 'Ann');
    await player.send({ type: 'add-bot', level: 2 });
    await player.send({ type: 'start' });
    void playOut(player, 'Ann', 0);
    await until(player, ({ play }) => play.sheet[1].length === 3, 120_000);
    const { events, states } = checkRecord(await player.record());
    const ask = createCoachService();
    const choices = events.filter(({ seat, n }) => seat === 1 && states[n - 2].play.turn.rolls > 0);
    expect(choices.length).toBeGreaterThan(2);
    for (const { n, move } of choices) {
      expect(move).toEqual(ask({ kind: 'move', game: 'dice', view: states[n - 2].play, seat: 1, level: 2 }));
    }
  });

  it('answers a strong bot with custom dice on its second thread, and counts the wait', async ({
    expect,
    onTestFinished,
  }) => {
    const port = await freePort();
    const own = await startServer({ args: ['--metrics-port', `${port}`] });
    onTestFinished(own.stop);
    const player = await sit(
      own.url,
      await newTable(own.url, 'dice', {}, { dice: DEFAULT_DICE.toReversed() }),
      'Ann',
    );
    for (const type of ['start', 'leave']) await player.send({ type });
    const metrics = async () => (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
    await expect.poll(metrics).toContain('tablee_bot_wait_seconds_count{lane="unusual"}');
    expect(await metrics()).not.toMatch(/lane="usual"|cause="failure"/);
  });

  it('seats the example bot', async () => {
    const code = await newTable(url, 'dice', { startAt: 1 }, { byHand: true });
    const { stdout, status } = await runNode(['examples/bot.js', `${url}t/${code}`]);
    const { game, states } = checkRecord(await fetchRecord(url, code));
    expect([status, stdout]).toEqual([0, `I scored ${game.standing(states.at(-1).play).scores[0]}.\n`]);
  });

  it.each([
    ['a wrong code', async () => `${url}t/AAAAAA`, 'There is no table with this code.'],
    [
      'a game under way',
      async () => `${url}t/${(await soloDice(url)).code}`,
      'The game has already started.',
    ],
    ['a bare code', async () => 'KXQMRT', 'is not a link to a table or a games night'],
  ])('tells `tablee bot` of %s', async (_, link, cause) => {
    expect(await runNode([BIN, 'bot', await link()])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});

describe('a race', () => {
  const delayed = async (delay, seen = []) =>
    startMeddler(server.port, (message) => (seen.push(message), [delay]));

  // Who then wins is in lag.test.ts.
  it('credits the round trip that the server measured, up to the bound', async () => {
    const [far, further] = [await delayed(150), await delayed(400)];
    const lags = await Promise.all(
      [far, further].map(async (proxy) => {
        const { code, players, claim } = await race([url, proxy.url]);
        // A quicker claim is not given the whole credit.
        await sleep(1800);
        await Promise.all([claim(0), claim(1)]);
        await until(players[0], ({ play }) => play.last);
        const { events } = await fetchRecord(url, code);
        proxy.stop();
        return events.find(({ seat, move }) => seat === 1 && move.type === 'claim').lag;
      }),
    );
    expect(lags[0]).toBeGreaterThanOrEqual(298);
    expect(lags[1]).toBe(400);
  });

  it('sends nobody a token, the secret or a rival’s solution', async () => {
    const seen = [];
    const proxy = await delayed(0, seen);
    const { code, players, claim } = await race([url, proxy.url]);
    await claim(0);
    await until(players[1], ({ play }) => play.round.racers[0].finishedAt);
    const shown = JSON.stringify([seen, await fetchRecord(url, code), await myTables(url, players[1].token)]);
    expect(shown).toContain('finishedAt');
    expect(shown).not.toMatch(new RegExp(`placements|secret|position|${players[0].token}`));
    proxy.stop();
  });
});

it('tells the server’s time on a device whose clock is wrong', async () => {
  const { now } = Date;
  const wrong = vi.spyOn(Date, 'now').mockImplementation(() => now() - 3_600_000);
  closeAll();
  const error = (await soloDice(url)).now() - now();
  wrong.mockRestore();
  expect(Math.abs(error)).toBeLessThan(1000);
});

it('lets idle tables leave memory, and brings them back', async () => {
  const player = await soloDice(url);
  const inMemory = async () =>
    Number(
      /^tablee_tables (\d+)/m.exec(await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text())[1],
    );
  await player.send(ROLL);
  closeAll();
  // The unfinished race keeps its table until its sand runs out.
  await expect.poll(inMemory, { timeout: 60_000, interval: 250 }).toBeLessThanOrEqual(1);
  expect((await connectTo(url, player.code, player.token)).view.play).toEqual(player.view.play);
});
