import { expect, it } from 'vitest';
import { dice } from '../games/dice/game.ts';
import { ALL_GAMES } from '../games/list.ts';
import { replay } from '../table/replay.ts';
import { started } from '../table/testing/test-table.ts';
import { firstTries, trainerStreaks } from './dice.ts';
import { factOf, valueOf } from './kind.ts';
import { rivalsOf } from './level/rivals.ts';
import { isWin, resultOf, RESULTS } from './result.ts';

/** Ann takes a hint in the second round. Bob leaves the fourth to a bot. */
async function played() {
  const here = await started(dice, ['Ann', 'Bob']);
  let hasLeft = false;
  while (here.view().phase === 'playing') {
    const { turn } = here.play();
    if (turn.phase !== 'rolling') await here.next();
    else if (turn.seat === 1 && turn.round === 3) {
      if (!hasLeft) await here.send('Bob', { type: 'leave' });
      hasLeft = true;
      await here.next();
    } else {
      await here.move(turn.seat, { type: 'roll' });
      if (turn.seat === 0 && turn.round === 1) await here.move(0, { type: 'hint' });
      await here.move(turn.seat, { type: 'stop' });
    }
  }
  return here;
}

it('says how a game went for each person, and which rounds were not their own work', async () => {
  const here = await played();
  const [ann, bob] = [0, 1].map((seat) => resultOf(replay(here.record(), ALL_GAMES), seat));
  const totals = here.play().sheet.map((column) => column.reduce((sum, { points }) => sum + points, 0));
  expect(ann).toMatchObject({ game: 'dice', seat: 0, notOwn: [1], begunAt: 1_000_000, endedAt: here.now() });
  expect(bob).toMatchObject({ seat: 1, notOwn: [3] });
  expect(ann.seats.map(({ name, score }) => [name, score])).toEqual([
    ['Ann', totals[0]],
    ['Bob', totals[1]],
  ]);
  expect([ann, bob].map(isWin)).toEqual([totals[0] >= totals[1], totals[1] >= totals[0]]);
  expect(valueOf(RESULTS, JSON.parse(JSON.stringify(factOf(RESULTS, 'a', ann, 0))))).toEqual(ann);
});

it('is the same after a rematch is offered', async () => {
  const here = await played();
  const before = resultOf(replay(here.record(), ALL_GAMES), 0);
  await here.wait(5000);
  await here.table.notify({ type: 'rematch', code: 'NEXT' });
  expect(resultOf(replay(here.record(), ALL_GAMES), 0)).toEqual(before);
});

it('makes a game that a tournament stopped neither a win, a loss nor a best', async () => {
  const seats = ['Ann', 'Bob'].map((name) => ({ name, owner: name, level: null }));
  const here = await started(dice, ['Ann', 'Bob'], {
    seats,
    tournament: 'BCDFGHJ',
    options: { firstSeatStarts: true },
  });
  await here.move(0, { type: 'roll' });
  await here.move(0, { type: 'stop' });
  await here.table.notify({ type: 'stop' });
  const ann = resultOf(replay(here.record(), ALL_GAMES), 0);
  expect(here.view().stopped).toBe(true);
  expect(ann).toMatchObject({ winners: [], notOwn: [0] });
  expect(rivalsOf([ann])).toEqual([]);
});

it('counts the first daily game that was begun, even if a later one was finished first', () => {
  const result = (code, begunAt, score) => ({ code, begunAt, seats: [{ score }] });
  const begun = new Map([
    ['mon-phone', { at: 1 }],
    ['mon-laptop', { at: 2 }],
    ['tue-phone', { at: 11 }],
    ['tue-laptop', { at: 10 }],
  ]);
  const results = [result('mon-laptop', 2, 60), result('tue-phone', 11, 50), result('tue-laptop', 10, 30)];
  expect(Object.fromEntries(firstTries(begun, results, (code) => code.slice(0, 3)))).toMatchObject({
    mon: { code: 'mon-phone', points: null },
    tue: { code: 'tue-laptop', points: 30 },
  });
});

it('counts the trainer’s streaks in the order of the answers, whichever device gave them', () => {
  const answers = [
    [5, 1],
    [1, 1],
    [4, 0],
    [3, 1],
    [2, 1],
    [6, 1],
  ].map(([at, right]) => [`s${9 - at}`, { at, right }]);
  expect(trainerStreaks(new Map(answers))).toEqual({ streak: 2, best: 3 });
});
