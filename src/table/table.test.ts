import { describe, expect, it } from 'vitest';
import { dice } from '../games/dice/game.ts';
import { solutionOf } from '../games/ubongo/card.ts';
import { ubongo } from '../games/ubongo/game.ts';
import { RECONNECT_TIME } from './advance.ts';
import { wallTime } from './clock.ts';
import { inLobby, started } from './testing/test-table.ts';

const ROLL = { type: 'roll', keep: [] };
const rollBy = (id, seen?) => ({ id, seen, action: { type: 'move', seat: 0, move: ROLL } });

async function rolling(settings = {}) {
  const here = await started(dice, ['ann', 'bob'], { settings });
  while (here.play().turn.phase === 'opening') await here.next();
  const { seat } = here.play().turn;
  return { here, seat, player: ['ann', 'bob'][seat] };
}

async function racing() {
  const here = await started(ubongo, ['ann', 'bob'], { maxLag: 400 });
  await here.move(0, { type: 'draw', colour: 'red' });
  await here.move(1, { type: 'draw', colour: 'blue' });
  await here.next();
  const puzzles = here.play().round.racers.map(({ puzzle }) => puzzle);
  for (const seat of [0, 1])
    for (const piece of puzzles[seat].pieces) await here.move(seat, { type: 'take', piece });
  const claim = (seat, lag) => here.move(seat, { type: 'claim', placements: solutionOf(puzzles[seat]) }, lag);
  return { here, claim, sandLeft: () => wallTime(here.view().clock, here.play().sand.until) - here.now() };
}

describe('a command', () => {
  it('is played once, even when it is sent again after a restart', async () => {
    const here = await started(dice, ['ann']);
    const [first, second] = await Promise.all([1, 2].map(() => here.table.submit('ann', rollBy('x'))));
    await here.restart(100);
    expect([first, second, await here.table.submit('ann', rollBy('x'))]).toEqual(Array(3).fill({ n: 4 }));
    expect(here.play().turn.rolls).toBe(1);
  });

  it('is stale once the turn has moved on', async () => {
    const here = await started(dice, ['ann']);
    await here.table.submit('ann', rollBy('x', 3));
    expect(await here.table.submit('ann', rollBy('y', 3))).toEqual({ refused: 'stale' });
  });

  it('cannot move for another seat', async () => {
    const { here, seat } = await rolling();
    for (const other of [['ann', 'bob'][1 - seat], 'eve']) {
      expect(await here.send(other, { type: 'move', seat, move: ROLL })).toEqual({
        refused: 'not-your-seat',
      });
    }
  });

  it('is shown to nobody while the disk is full, and works afterwards', async () => {
    const here = await started(dice, ['ann']);
    here.disk.isFull = true;
    expect(await here.move(0, ROLL)).toEqual({ refused: 'storage-failed' });
    expect([here.views.at(-1).n, here.log.length]).toEqual([3, 3]);
    here.disk.isFull = false;
    await here.move(0, ROLL);
    expect(here.play().turn.rolls).toBe(1);
  });
});

describe('a log of 20,000 events', () => {
  it('refuses every new command, still answers a repeated one, and notes a departure but no return', async () => {
    const here = await started(dice, ['ann']);
    const played = await here.table.submit('ann', rollBy('first'));
    while (here.log.length < 19_999) {
      const n = here.log.length + 1;
      here.log.push({ n, at: here.now(), type: n % 2 ? 'away' : 'here', player: 'ann' });
    }
    await here.restart(0);
    expect(await here.move(0, ROLL)).toEqual({ n: 20_000 });
    for (const action of [rollBy().action, { type: 'pause' }]) {
      expect(await here.send('ann', action)).toEqual({ refused: 'too-many-moves' });
    }
    expect(await here.table.submit('ann', rollBy('first'))).toEqual(played);
    expect(await here.table.notify({ type: 'away', player: 'ann' })).toEqual({ n: 20_001 });
    expect(await here.table.notify({ type: 'here', player: 'ann' })).toEqual({ refused: 'too-many-moves' });
  });
});

describe('a pause', () => {
  const [PAUSE, RESUME] = [{ type: 'pause' }, { type: 'resume' }];

  /** Ann has had her card for 10 s of 30, against a bot. */
  async function paused() {
    const here = await started(ubongo, ['ann', 1], { options: { timer: 30 } });
    await here.move(0, { type: 'draw', colour: 'red' });
    while (here.play().round.phase !== 'racing') await here.next();
    await here.wait(10_000);
    expect(await here.send('ann', PAUSE)).toHaveProperty('n');
    return here;
  }

  it('stops the sand and the bots, even across a restart, until the game is resumed', async () => {
    const here = await paused();
    const { length } = here.log;
    await here.wait(3_600_000);
    await here.restart(3_600_000);
    await here.table.reportInterruption(here.now());
    expect([here.log.length, here.table.wakeAt]).toEqual([length, null]);
    await here.send('ann', RESUME);
    expect(wallTime(here.view().clock, here.play().sand.until) - here.now()).toBe(20_000);
    await here.wait(19_999);
    expect(here.play().last).toBeNull();
    await here.wait(1);
    expect(here.play().last).not.toBeNull();
  });

  it('marks the player’s time as interrupted, and no bot’s', async () => {
    const here = await paused();
    const marks = here.view().seats.map(({ interruptedAt }) => interruptedAt);
    expect(marks).toEqual([here.play().round.since + 10_000, null]);
  });

  it('refuses moves until the game is resumed', async () => {
    const here = await paused();
    const take = { type: 'take', piece: here.play().round.racers[0].puzzle.pieces[0] };
    expect(await here.move(0, take)).toEqual({ refused: 'paused' });
    await here.send('ann', RESUME);
    expect(await here.move(0, take)).toHaveProperty('n');
  });

  it('is neither begun twice nor ended twice, nor ended by a spectator', async () => {
    const here = await paused();
    expect(await here.send('ann', PAUSE)).toEqual({ refused: 'out-of-place' });
    expect(await here.send('eve', RESUME)).toEqual({ refused: 'cannot-pause' });
    await here.send('ann', RESUME);
    expect(await here.send('ann', RESUME)).toEqual({ refused: 'out-of-place' });
  });

  it('is refused in a lobby, and where another device would be kept waiting', async () => {
    expect(await (await inLobby(dice, ['ann'])).send('ann', PAUSE)).toEqual({ refused: 'not-started' });
    expect(await (await racing()).here.send('ann', PAUSE)).toEqual({ refused: 'cannot-pause' });
  });
});

describe('two copies of a table', () => {
  it('take turns at the log, the loser of a race catching up', async () => {
    const here = await started(dice, ['ann']);
    const receipts = await Promise.all(
      [here.table, here.load()].map((copy, i) => copy.submit('ann', rollBy(`r${i}`))),
    );
    expect(receipts).toEqual([{ n: 4 }, { n: 5 }]);
  });

  it('fire a deadline once', async () => {
    const { here } = await racing();
    here.load();
    await here.wait(31_000);
    expect(here.log.filter(({ type }) => type === 'time')).toHaveLength(2);
    expect(here.errors).toEqual([]);
  });

  it('take in announced events that come late, twice or after a gap', async () => {
    const here = await started(dice, ['ann']);
    const copy = here.load();
    for (let roll = 0; roll < 3; roll++) await here.move(0, ROLL);
    const reached = [];
    for (const n of [4, 4, 6, 5]) reached.push(await copy.receive(here.log[n - 1]).then(() => copy.state.n));
    expect(reached).toEqual([4, 4, 6, 6]);
    expect(copy.view()).toEqual(here.view());
  });
});

describe('a bot', () => {
  it('stands in for a player who stalls, and hands back', async () => {
    const { here, seat, player } = await rolling({ clock: 30 });
    await here.wait(29_999);
    expect(here.view().seats[seat].standIn).toBe(false);
    await here.wait(1);
    expect([here.view().seats[seat].standIn, here.play().turn.rolls]).toEqual([true, 1]);
    await here.send(player, { type: 'back' });
    await here.wait(20_000);
    expect([here.view().seats[seat].standIn, here.play().turn.rolls]).toEqual([false, 1]);
  });

  it('never stands in at a table with no clock', async () => {
    const { here, player } = await rolling({ clock: null });
    await here.table.notify({ type: 'away', player });
    await here.wait(5 * 86_400_000);
    expect([here.play().turn.rolls, here.table.wakeAt]).toEqual([0, null]);
  });
});

describe('a race', () => {
  // 150 ms further each way, and 100 ms sooner, the claim arrives 200 ms later.
  it.each([
    [200, 300, 1],
    [450, 5000, 0],
  ])('with a claim %i ms later on a round trip of %i ms goes to seat %i', async (later, lag, first) => {
    const { here, claim } = await racing();
    await here.wait(5000);
    await claim(0, 0);
    await here.wait(later);
    await claim(1, lag);
    expect(here.play().last.first).toBe(first);
  });

  it('keeps a solution out of views and records until it ends', async () => {
    const { here, claim } = await racing();
    await claim(0, 0);
    expect(JSON.stringify([here.views, here.publicRecord()])).not.toMatch(/placements|secret/);
    await claim(1, 0);
    expect(JSON.stringify(here.publicRecord())).toContain('placements');
  });

  it('goes back to its last event after an outage whose start nobody knows', async () => {
    const { here, sandLeft } = await racing();
    await here.restart(600_000);
    await here.wait(0);
    expect([here.play().round.phase, sandLeft()]).toEqual(['racing', 30_000 + RECONNECT_TIME]);
  });

  it('gets back the time since a full disk first refused a move', async () => {
    const { here, claim, sandLeft } = await racing();
    here.disk.isFull = true;
    await here.wait(10_000);
    await claim(0, 0);
    await here.wait(21_000);
    here.disk.isFull = false;
    await here.wait(400);
    expect([here.play().round.phase, sandLeft()]).toEqual(['racing', 20_000 + RECONNECT_TIME]);
  });
});
