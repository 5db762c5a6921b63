import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
// The built server, since its threads run built files.
import { startServer } from '../../dist/node/server/server.js';
import { solutionOf } from '../../src/games/ubongo/card.ts';
import { DEFAULT_LIMITS } from '../../src/server/limits/limits.ts';
import { FakeClock } from '../../src/server/time/testing/fake-clock.ts';
import { closeAll, granted, newTable, sit, until } from '../testing/players.ts';
import { startMeddler } from '../testing/proxies.ts';

/** A whole server whose clock the test moves, so that a busy machine cannot change who is first. */
async function serverOn(clock) {
  const data = mkdtempSync(join(tmpdir(), 'tablee-'));
  const none = {
    passphrase: null,
    database: null,
    redis: null,
    publicUrl: null,
    metrics: null,
    retentionDays: null,
  };
  const local = { host: '127.0.0.1', port: 0, data, trustProxy: [], logLevel: 'silent' };
  const server = await startServer({ ...none, ...local, limits: DEFAULT_LIMITS }, clock);
  onTestFinished(async () => {
    closeAll();
    await server.drain();
    rmSync(data, { recursive: true });
  });
  return server;
}

/** A network on which the first probes take these round trips, and the rest are lost. Gives its URL. */
async function network(port, clock, roundTrips) {
  const proxy = await startMeddler(port, (message) => {
    if (!message.includes('["probe"')) return [0];
    if (roundTrips.length === 0) return [];
    clock.jump(roundTrips.shift());
    return [0];
  });
  onTestFinished(proxy.stop);
  return proxy.url;
}

it.each([
  { roundTrip: 300, later: 290, first: 'Far' },
  { roundTrip: 300, later: 310, first: 'Near' },
  { roundTrip: 800, later: 390, first: 'Far' },
  { roundTrip: 800, later: 410, first: 'Near' },
])(
  'credits up to 400 ms: on a round trip of $roundTrip ms, a claim $later ms late leaves $first first',
  async ({ roundTrip, later, first }) => {
    const clock = new FakeClock();
    const { port } = await serverOn(clock);
    // The server probes a player three times as they sit down.
    const probes = Array(3).fill(roundTrip);
    const [near, far] = [await network(port, clock, []), await network(port, clock, probes)];
    const code = await newTable(`http://127.0.0.1:${port}/`, 'ubongo', {}, { timer: 60 });
    const players = [await sit(near, code, 'Near'), await sit(far, code, 'Far')];
    const move = async (seat, move) => granted(await players[seat].send({ type: 'move', seat, move }));
    await expect.poll(() => probes).toEqual([]);
    await players[0].send({ type: 'start' });
    for (const [seat, colour] of ['red', 'blue'].entries()) {
      await until(players[seat], ({ play }) => play?.round.next === seat);
      await move(seat, { type: 'draw', colour });
    }
    await clock.advance(players[1].view.play.round.revealAt - clock.now());
    const { play } = await until(players[1], ({ play }) => play.round.phase === 'racing');
    const puzzles = play.round.racers.map(({ puzzle }) => puzzle);
    for (const [seat, { pieces }] of puzzles.entries()) {
      for (const piece of pieces) await move(seat, { type: 'take', piece });
    }

    // A claim that is quicker than any person gets no credit.
    await clock.advance(5000);
    await move(0, { type: 'claim', placements: solutionOf(puzzles[0]) });
    await clock.advance(later);
    await move(1, { type: 'claim', placements: solutionOf(puzzles[1]) });
    const view = await until(players[0], ({ play }) => play.last);
    expect(view.seats[view.play.last.first].name).toBe(first);
  },
);
