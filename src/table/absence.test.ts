import { describe, expect, it } from 'vitest';
import { dice } from '../games/dice/game.ts';
import { racing, solve } from '../games/ubongo-big/testing/racing.ts';
import { ubongo } from '../games/ubongo/game.ts';
import { advance } from './advance.ts';
import { replay, viewAt } from './replay.ts';
import { started } from './testing/test-table.ts';

const ROLL = { type: 'roll', keep: [] };

/** The first turn has just begun, and `player` has it. */
async function rolling(players = ['ann', 'bob'], clock = 180) {
  const here = await started(dice, players, { settings: { clock } });
  while (here.play().turn.phase === 'opening') await here.next();
  const { seat } = here.play().turn;
  const mark = (type) => here.table.notify({ type, player: players[seat] });
  return { here, seat, mark, player: players[seat], own: () => here.view().seats[seat] };
}

describe('a player who is away', () => {
  it('has the whole clock, and no more for coming and going', async () => {
    const { here, mark, own } = await rolling();
    for (const type of ['away', 'here', 'away']) {
      await here.wait(10_000);
      await mark(type);
    }
    await here.wait(149_999);
    expect([own().standIn, here.play().turn.rolls]).toEqual([false, 0]);
    await here.wait(1);
    expect([own().standIn, here.play().turn.rolls]).toEqual([true, 1]);
  });

  it('gets the seat back on return, and can see what the bot played until their next move', async () => {
    const { here, seat, mark, own } = await rolling();
    await mark('away');
    for (let round = 0; round < 2; round++) {
      while (here.play().turn.seat === seat) await here.next();
      if (round === 1) await mark('here');
      for (const move of [ROLL, { type: 'stop' }]) await here.move(1 - seat, move);
    }
    await here.wait(179_999);
    const [first, second] = here.play().sheet[seat];
    expect(first.points + second.points).toBeGreaterThan(0);
    expect(own()).toMatchObject({
      standIn: false,
      botPlay: { firstRound: 0, lastRound: 1, score: first.points + second.points },
      interruptedAt: here.log.findLast((event) => event.seat === seat).at,
    });
    expect(here.view().seats[1 - seat]).toMatchObject({ botPlay: null, interruptedAt: null });
    await here.move(seat, ROLL);
    expect(own().botPlay).toBeNull();
  });

  it('is warned for 15 s where their clock ran out while nobody was waiting', async () => {
    const { here, seat, mark, own } = await rolling();
    const other = (type) => here.table.notify({ type, player: ['ann', 'bob'][1 - seat] });
    await Promise.all([mark('away'), other('away')]);
    await here.wait(86_400_000);
    await Promise.all([mark('here'), other('here')]);
    await here.wait(14_999);
    expect(own().standIn).toBe(false);
    await here.wait(1);
    expect(own().standIn).toBe(true);
  });

  it('keeps their card for the whole sand', async () => {
    const here = await started(ubongo, ['ann', 'bob'], { options: { timer: 300 } });
    for (const [seat, colour] of ['red', 'blue'].entries()) await here.move(seat, { type: 'draw', colour });
    await here.next();
    await here.table.notify({ type: 'away', player: 'bob' });
    await here.wait(299_000);
    expect(here.play().round.racers[1].held).toEqual([]);
  });

  it('may have a bot’s move at once in the log of a release that allowed it', async () => {
    const { here, seat, mark } = await rolling();
    await mark('away');
    const { state } = here.table;
    const outcome = dice.draw(state.play, { type: 'move', move: ROLL }, () => ({ below: () => 0 }));
    const event = { n: state.n + 1, at: here.now(), type: 'move', seat, move: ROLL, outcome };
    expect(advance(dice, state, event).play.turn.rolls).toBe(1);
  });
});

it('with no timer, a racer whom another has given up on has the whole clock after each move', async () => {
  const here = await started(ubongo, ['ann', 'bob'], { options: { timer: 'none' } });
  for (const [seat, colour] of ['red', 'blue'].entries()) await here.move(seat, { type: 'draw', colour });
  await here.next();
  await here.move(0, { type: 'give-up' });
  await here.wait(50_000);
  await here.move(1, { type: 'take', piece: here.play().round.racers[1].puzzle.pieces[0] });
  await here.wait(59_999);
  expect(here.view().seats[1].standIn).toBe(false);
  await here.wait(1);
  expect(here.view().seats[1].standIn).toBe(true);
  // The stand-in gives up too: with no sand it could not fail, and would win both cards.
  expect(here.play()).toMatchObject({ played: 1, won: [[], []], discarded: 2 });
});

it('in the big box, a bot stands in for a racer who lets a whole race go by, and then the clock', async () => {
  const here = await racing(['ann', 'bob'], { gems: 'bag', timer: 10 });
  await solve(here, 0);
  await here.wait(10_000);
  expect(here.view().seats.map(({ stallsAt }) => stallsAt)).toEqual([null, here.now() + 60_000]);
  for (let seconds = 0; seconds < 60; seconds++) {
    expect(here.view().seats[1].standIn).toBe(false);
    if (here.play().round.racers?.[0].finishedAt === null) await solve(here, 0);
    await here.wait(1000);
  }
  expect(here.view().seats.map(({ standIn }) => standIn)).toEqual([false, true]);
});

it.each([dice, ubongo])('a bot finishes $id for the only person, who has left', async (game) => {
  const here = await started(game, ['ann', 1]);
  await here.send('ann', { type: 'leave' });
  await here.wait(3_600_000);
  expect([here.view().phase, here.errors]).toEqual(['over', []]);
});

describe('resigning', () => {
  const RESIGN = { type: 'resign' };

  it('gives a game for two to the other player, whatever the score, in its record too', async () => {
    const { here, seat, player } = await rolling();
    while (here.view().standing.scores[seat] <= here.view().standing.scores[1 - seat]) {
      for (const move of [ROLL, { type: 'stop' }]) await here.move(here.play().turn.seat, move);
    }
    await here.send(player, RESIGN);
    expect(here.view()).toMatchObject({ phase: 'over', standing: { over: true, winners: [1 - seat] } });
    expect([viewAt(replay(here.publicRecord(), [dice])), here.table.wakeAt]).toEqual([here.view(), null]);
  });

  it('ends a game in which only bots would be left', async () => {
    const here = await started(ubongo, ['ann', 1, 1]);
    await here.send('ann', RESIGN);
    expect(here.view().standing).toEqual({ over: true, scores: [0, 0, 0], winners: [1, 2] });
  });

  it('leaves a game for one with a winner, which is how lists tell that it is over', async () => {
    const here = await started(dice, ['ann']);
    await here.send('ann', RESIGN);
    expect(here.view().standing).toEqual({ over: true, scores: [0], winners: [0] });
  });

  it('leaves the seat to a bot for good where others play on', async () => {
    const { here, seat, player, mark, own } = await rolling(['ann', 'bob', 'cat'], null);
    await here.send(player, RESIGN);
    for (const type of ['away', 'here']) await mark(type);
    expect(await here.send(player, { type: 'back' })).toEqual({ refused: 'out-of-place' });
    expect(await here.move(seat, ROLL)).toEqual({ refused: 'not-your-seat' });
    await here.next();
    expect([own().resigned, here.play().turn.rolls]).toEqual([true, 1]);
  });

  it('is not for a spectator', async () => {
    expect(await (await rolling()).here.send('eve', RESIGN)).toEqual({ refused: 'not-seated' });
  });
});
