import { describe, expect, it } from 'vitest';
import { standingAt } from '../../table/state.ts';
import { started } from '../../table/testing/test-table.ts';
import { solutionOf } from '../ubongo/card.ts';
import { ubongoBig } from './game.ts';
import { meritOfGems } from './gems.ts';
import { finishIn, racing, solve, until } from './testing/racing.ts';

const FOUR = ['a', 'b', 'c', 'd'];
const gemsOf = (here) => here.play().won.map((rounds) => rounds.flat());

describe('a race', () => {
  it('gives everyone a new board, of their own side, for a minute', async () => {
    const here = await racing(FOUR, { side: 'hard', handicap: [null, 'easy'], gems: 'bag' });
    expect(here.play().sand.until - here.play().round.since).toBe(60_000);
    const areas = [];
    for (let round = 0; round < 9; round++) {
      await until(here, 'racing');
      const puzzles = here.play().round.racers.map(({ puzzle }) => puzzle);
      expect(puzzles.map(({ pieces }) => pieces.length)).toEqual([4, 3, 4, 4]);
      areas.push(...puzzles.map(({ board }) => board.join()));
      await finishIn(here, []);
    }
    expect(new Set(areas).size).toBe(36);
    await here.next();
    expect(here.view().standing).toEqual({ over: true, scores: [0, 0, 0, 0], winners: [0, 1, 2, 3] });
  });

  it('lets each take from their own twelve, and locks the hands after a wrong piece', async () => {
    const here = await racing(['a', 'b']);
    const [own, other] = here.play().round.racers.map(({ puzzle }) => puzzle.pieces);
    for (const piece of other) await here.move(1, { type: 'take', piece });
    expect(await here.move(0, { type: 'take', piece: 0 })).toEqual({ refused: 'bad-move' });
    await here.move(0, { type: 'take', piece: [28, 29, 30, 31].find((piece) => !own.includes(piece)) });
    expect(await here.move(0, { type: 'take', piece: own[0] })).toEqual({ refused: 'hands-locked' });
    await here.wait(500);
    await solve(here, 0);
    expect(here.play().round.racers[0].finishedAt).toBe(here.now());
  });

  it('checks which way up each piece lies, and shows no solution until it ends', async () => {
    const here = await racing(['a', 'b'], { side: 'hard' });
    const { puzzle } = here.play().round.racers[0];
    const placements = solutionOf(puzzle);
    expect(placements.some(({ flipped }) => flipped)).toBe(true);
    for (const piece of puzzle.pieces) await here.move(0, { type: 'take', piece });
    const unflipped = placements.map((placement) => ({ ...placement, flipped: false }));
    expect(await here.move(0, { type: 'claim', placements: unflipped })).toEqual({
      refused: 'not-a-solution',
    });
    await solve(here, 0);
    expect(JSON.stringify([here.play(), here.publicRecord()])).not.toContain('placements');
    await here.next();
    expect(here.play().last.boards[0].solved.placements).toEqual(placements);
  });

  it('turns the sand once more if nobody finishes, and then gives nothing', async () => {
    const here = await racing(['a', 'b']);
    const { since } = here.play().round;
    await here.wait(60_000);
    expect(here.play()).toMatchObject({ round: { isSecondRun: true }, sand: { until: since + 120_000 } });
    await here.wait(60_000);
    expect(here.play()).toMatchObject({ round: { phase: 'scored' }, last: { order: [] }, won: [[[]], [[]]] });
  });

  it('does not turn it again for the others once someone has finished', async () => {
    const here = await racing(['a', 'b']);
    await solve(here, 1);
    await here.wait(60_000);
    expect(here.play().round).toMatchObject({ phase: 'taking', seat: 1 });
  });

  it('gives the others 20 s after the first finisher, where there is no timer', async () => {
    const here = await racing(['a', 'b'], { timer: 'none' });
    await here.wait(500_000);
    await solve(here, 0);
    expect(here.play().sand.until).toBe(here.now() + 20_000);
  });
});

describe('under lag', () => {
  it.each([
    [300, 290, [1, 0]],
    [300, 310, [0, 1]],
    [800, 390, [1, 0]],
    [800, 410, [0, 1]],
  ])('a claim with %i ms of lag that comes %i ms later gives the order %j', async (lag, later, order) => {
    const here = await racing(['a', 'b'], {}, { maxLag: 400 });
    await here.wait(5000);
    await solve(here, 0);
    await here.wait(later);
    await solve(here, 1, lag);
    expect(here.play().last.order).toEqual(order);
  });

  it.each([
    [300, 'taking'],
    [100, 'racing'],
  ])('a claim 200 ms after the sand, with %i ms of lag, leaves the table %s', async (lag, phase) => {
    const here = await racing(['a', 'b'], {}, { maxLag: 400 });
    await here.wait(60_200);
    await solve(here, 0, lag);
    await here.wait(200);
    expect(here.play().round.phase).toBe(phase);
    await until(here, 'taking');
    expect(here.play().last.order).toEqual([0]);
  });
});

describe('gems in rows', () => {
  it('lie in six rows of 12, with 12 of each colour, and wait for every pawn', async () => {
    const here = await started(ubongoBig, ['a', 'b']);
    await until(here, 'placing');
    const { rows } = here.play().supply;
    expect(rows.map(({ length }) => length)).toEqual(Array(6).fill(12));
    for (const gem of new Set(rows.flat())) expect(rows.flat().filter((one) => one === gem)).toHaveLength(12);
    await here.move(1, { type: 'pawn', row: 5 });
    expect(await here.move(1, { type: 'pawn', row: 4 })).toEqual({ refused: 'not-your-turn' });
    await here.wait(20_000);
    expect(here.play().round.phase).toBe('placing');
    await here.move(0, { type: 'pawn', row: 5 });
    expect(here.play()).toMatchObject({ round: { phase: 'ready' }, supply: { rows, pawns: [5, 5] } });
  });

  it('let the finishers move 3, 2, 1 and no rows, in order, and take the two nearest gems', async () => {
    const here = await racing(FOUR);
    const { rows } = here.play().supply;
    await finishIn(here, [2, 0, 3, 1]);
    expect(await here.move(0, { type: 'pawn', row: 0 })).toEqual({ refused: 'not-your-turn' });
    for (const [seat, row] of [
      [2, 3],
      [0, 2],
      [3, 1],
      [1, 0],
    ]) {
      expect(await here.move(seat, { type: 'pawn', row: row + 1 })).toEqual({ refused: 'out-of-reach' });
      await here.move(seat, { type: 'pawn', row });
      expect(gemsOf(here)[seat]).toEqual(rows[row].slice(0, 2));
    }
    expect(here.play().supply).toMatchObject({
      pawns: [2, 0, 3, 1],
      rows: rows.map((row, i) => row.slice(i < 4 ? 2 : 0)),
    });
  });

  it('let the first of two move 3 rows and the second 2, and take nothing for an unsolved board', async () => {
    const here = await racing(['a', 'b', 'c']);
    await finishIn(here, [1, 0]);
    await here.move(1, { type: 'pawn', row: 3 });
    await here.move(0, { type: 'pawn', row: 2 });
    expect(gemsOf(here).map(({ length }) => length)).toEqual([2, 2, 0]);
  });

  it('take from a pawn’s own row after 10 s, where pawns may share, and nothing from an empty row', async () => {
    const here = await racing(['a', 'b']);
    const [row] = here.play().supply.rows;
    for (let round = 0; round < 4; round++) {
      await until(here, 'racing');
      await finishIn(here, [0, 1]);
      await here.wait(9999);
      expect(here.play().round).toMatchObject({ phase: 'taking', seat: 0 });
      await here.wait(10_001);
    }
    expect(here.play().won).toEqual(
      [0, 2].map((from) => [0, 4, 8, 12].map((round) => row.slice(from + round, from + round + 2))),
    );
  });

  it('go to the most of one colour, and then to the next colours', () => {
    const merit = (ruby, pearl, amber) =>
      meritOfGems(
        Object.entries({ ruby, pearl, amber }).flatMap(([gem, count]) => Array(count).fill(gem)),
        'rows',
      );
    expect(merit(2, 5, 4).score).toBe(5);
    expect(merit(5, 4, 0).tieBreak).toBeGreaterThan(merit(3, 5, 3).tieBreak);
    expect(merit(5, 4, 2).tieBreak).toBeGreaterThan(merit(1, 4, 5).tieBreak);
    expect(merit(5, 4, 2)).toEqual(merit(2, 5, 4));
  });

  it('settle a tie at the table, also among those who stay when the leader resigns', async () => {
    const here = await racing(['a', 'b', 'c']);
    const won = [['ruby', 'ruby'], ['pearl'], ['amber', 'emerald']].map((gems) => [gems]);
    const over = { ...here.table.state.play, won, round: { phase: 'over' } };
    const resigned = here.table.state.occupants.map((occupant, seat) => ({
      ...occupant,
      resigned: seat === 0,
    }));
    expect(standingAt(ubongoBig, { play: over, phase: 'over', occupants: resigned })).toMatchObject({
      scores: [2, 1, 1],
      winners: [2],
    });
  });
});

describe('gems in a bag', () => {
  it('give the first a sapphire, the second an amber, and every finisher a draw', async () => {
    const here = await racing(FOUR, { gems: 'bag' });
    expect(here.play().supply).toMatchObject({
      bag: { ruby: 10, sapphire: 10, emerald: 10, amber: 10 },
      aside: { sapphire: 9, amber: 9 },
    });
    await finishIn(here, [3, 1, 0]);
    expect(await here.move(1, { type: 'draw' })).toEqual({ refused: 'not-your-turn' });
    expect(await here.move(3, { type: 'pawn', row: 0 })).toEqual({ refused: 'not-your-turn' });
    for (const seat of [3, 1, 0]) await here.move(seat, { type: 'draw' });
    const any = expect.any(String);
    expect(gemsOf(here)).toEqual([[any], ['amber', any], [], ['sapphire', any]]);
    const points = { ruby: 4, sapphire: 3, emerald: 2, amber: 1 };
    expect(here.view().standing.scores).toEqual(
      gemsOf(here).map((gems) => gems.reduce((sum, gem) => sum + points[gem], 0)),
    );
  });

  it('put the prizes that nobody won into the bag', async () => {
    const here = await racing(['a', 'b'], { gems: 'bag' });
    await finishIn(here, []);
    expect(here.play().supply).toMatchObject({
      bag: { sapphire: 11, amber: 11 },
      aside: { sapphire: 8, amber: 8 },
    });
  });

  it('give the same gem whoever finishes, and whether or not they reach for it', async () => {
    const draws = [];
    for (const [seat, reaches] of [
      [0, true],
      [1, false],
    ]) {
      const here = await racing(['a', 'b'], { gems: 'bag' });
      for (let round = 0; round < 9; round++) {
        await until(here, 'racing');
        await finishIn(here, [seat]);
        await (reaches ? here.move(seat, { type: 'draw' }) : here.wait(5000));
      }
      draws.push(gemsOf(here)[seat]);
    }
    expect(draws[0]).toHaveLength(18);
    expect(draws[1]).toEqual(draws[0]);
  });
});

describe('alone', () => {
  it.each(['rows', 'bag'])('counts the boards solved in five minutes, with no gems (%s)', async (gems) => {
    const here = await racing(['a'], { gems });
    const end = here.now() + 300_000;
    for (const order of [[0], [], [0]]) {
      await finishIn(here, order);
      await until(here, 'racing');
    }
    await until(here, 'over');
    expect([here.now(), here.view().standing.scores, here.play().supply]).toEqual([end, [2], null]);
  });

  it('ends when the sand runs out between two boards', async () => {
    const here = await racing(['a'], { timer: 10 });
    await here.wait(9900);
    await solve(here, 0);
    await here.wait(100);
    expect(here.view().standing).toEqual({ over: true, scores: [1], winners: [0] });
  });

  it('ends after the last of the 36 boards', async () => {
    const here = await racing(['a'], { timer: 'none' });
    while (here.view().phase === 'playing')
      await (here.play().round.phase === 'racing' ? solve(here, 0) : here.next());
    expect(here.view().standing.scores).toEqual([36]);
  });
});
