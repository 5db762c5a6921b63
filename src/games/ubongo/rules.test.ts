import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { started } from '../../table/testing/test-table.ts';
import { solutionOf } from './card.ts';
import { ubongo } from './game.ts';
import { VARIANTS } from './options.ts';
import { COLOURS, PIECES } from './pieces.ts';
import { openPiles } from './view.ts';

async function deal(here, choose = (open) => open[0]) {
  while (here.play().round.phase === 'drawing') {
    const { next } = here.play().round;
    await here.move(next, { type: 'draw', colour: choose(openPiles(here.play())) });
  }
  await here.next();
}

async function racing(players, options = {}, maxLag = 0) {
  const here = await started(ubongo, players, { options, maxLag });
  await deal(here);
  return here;
}

const puzzleAt = (here, seat) => here.play().round.racers[seat].puzzle;

async function solve(here, seat, lag = 0) {
  const puzzle = puzzleAt(here, seat);
  for (const piece of puzzle.pieces) await here.move(seat, { type: 'take', piece });
  return here.move(seat, { type: 'claim', placements: solutionOf(puzzle) }, lag);
}

describe('drawing', () => {
  it('goes in turn, each from a different pile, and the starter moves on clockwise', async () => {
    const here = await started(ubongo, ['a', 'b']);
    expect(await here.move(1, { type: 'draw', colour: 'red' })).toEqual({ refused: 'not-your-turn' });
    await here.move(0, { type: 'draw', colour: 'red' });
    expect(await here.move(1, { type: 'draw', colour: 'red' })).toEqual({ refused: 'pile-taken' });
    await deal(here);
    await here.next();
    expect(here.play().round).toMatchObject({ phase: 'drawing', next: 1 });
  });

  it('offers two players two colours, if they agree', async () => {
    const here = await racing(['a', 'b'], { fewerColours: true });
    expect(here.play().piles).toEqual({ blue: 7, green: 7, red: 0, yellow: 0 });
    expect(await here.move(0, { type: 'take', piece: 27 })).toEqual({ refused: 'piece-gone' });
  });

  it('gives each seat its own side with a handicap, and the harder one’s time', async () => {
    const here = await racing(['a', 'b'], { side: 'hard', handicap: ['easy'] });
    expect([0, 1].map((seat) => puzzleAt(here, seat).pieces.length)).toEqual([2, 3]);
    expect(here.play().sand.until - here.play().sand.from).toBe(45_000);
  });
});

describe('a race', () => {
  it('leaves a wrong piece in the middle, and locks that player for half a second', async () => {
    const here = await racing(['a', 'b']);
    const [piece] = puzzleAt(here, 0).pieces;
    await here.move(0, { type: 'take', piece: PIECES.findLast(({ colour }) => colour === 'yellow').id });
    await here.wait(499);
    expect(await here.move(0, { type: 'take', piece })).toEqual({ refused: 'hands-locked' });
    await here.wait(1);
    await here.move(0, { type: 'take', piece });
    expect(here.play().round.racers[0].held).toEqual([piece]);
  });

  it('takes a solution only from a player who holds every piece, and only an exact one', async () => {
    const here = await racing(['a', 'b']);
    const puzzle = puzzleAt(here, 0);
    const placements = solutionOf(puzzle);
    expect(await here.move(0, { type: 'claim', placements })).toEqual({ refused: 'pieces-missing' });
    for (const piece of puzzle.pieces) await here.move(0, { type: 'take', piece });
    const shifted = placements.map((placement) => ({ ...placement, x: placement.x + 1 }));
    expect(await here.move(0, { type: 'claim', placements: shifted })).toEqual({ refused: 'not-a-solution' });
  });

  it('lets finishers keep their cards, and gives the unsolved ones to the first', async () => {
    const here = await racing(['a', 'b', 'c', 'd']);
    await solve(here, 2);
    await here.wait(29_000);
    await solve(here, 0);
    await here.wait(1000);
    expect(here.play().won).toEqual([['blue'], [], ['green', 'red', 'yellow'], []]);
  });

  it('discards every card if nobody finishes', async () => {
    const here = await racing(['a', 'b', 'c']);
    await here.wait(30_000);
    expect(here.play()).toMatchObject({ won: [[], [], []], discarded: 3 });
  });

  it('ends at once when everyone has finished', async () => {
    const here = await racing(['a', 'b']);
    await solve(here, 0);
    await solve(here, 1);
    expect(here.play().round.phase).toBe('drawing');
  });

  it('without a timer, gives the others 20 s after the first finisher', async () => {
    const here = await racing(['a', 'b'], { timer: 'none' });
    await here.wait(3_600_000);
    await solve(here, 1);
    expect(here.table.wakeAt - here.now()).toBe(20_000);
  });

  it('keeps a solution out of the record until the round ends', async () => {
    const here = await racing(['a', 'b']);
    await solve(here, 0);
    expect(JSON.stringify(here.publicRecord())).not.toContain('placements');
    await here.next();
    expect(JSON.stringify(here.publicRecord())).toContain('placements');
  });
});

describe('giving up', () => {
  const giveUp = (here, seat) => here.move(seat, { type: 'give-up' });

  it('ends a card that nobody solves with no timer, and discards it', async () => {
    const here = await racing(['a', 'b'], { timer: 'none', variant: 'under' });
    await giveUp(here, 0);
    expect(here.play().round.phase).toBe('racing');
    await giveUp(here, 1);
    expect(here.play()).toMatchObject({ round: { phase: 'drawing' }, won: [[], []], discarded: 2 });
  });

  it('is final, and is not open to a finisher or between cards', async () => {
    const here = await racing(['a', 'b', 'c']);
    await giveUp(here, 0);
    await solve(here, 1);
    for (const receipt of [await solve(here, 0), await giveUp(here, 0), await giveUp(here, 1)])
      expect(receipt).toEqual({ refused: 'already-finished' });
    await giveUp(here, 2);
    expect(here.view().standing.scores).toEqual([0, 3, 0]);
    expect(await giveUp(here, 2)).toEqual({ refused: 'not-racing' });
  });

  it('brings the next card in solo, with the same sand', async () => {
    const here = await racing(['a']);
    const { sand } = here.play();
    await here.wait(5000);
    await giveUp(here, 0);
    await deal(here);
    expect(here.play()).toMatchObject({ round: { phase: 'racing' }, sand, won: [[]], discarded: 1 });
  });

  it('does not leave a player waiting for ever for one who has gone', async () => {
    const here = await started(ubongo, ['a', 'b'], { options: { timer: 'none' }, settings: { clock: 60 } });
    await deal(here);
    await here.wait(3_600_000);
    await giveUp(here, 0);
    await here.wait(59_999);
    expect(here.view().seats.map(({ standIn }) => standIn)).toEqual([false, false]);
    await here.wait(1001);
    expect([here.play().played, here.view().standing.scores]).toEqual([1, [0, 0]]);
  });

  it('scores a round as if the sand had run out on those who gave up', async () => {
    const seats = fc.uniqueArray(fc.nat(3), { minLength: 4, maxLength: 4 });
    const solvers = fc.subarray([0, 1, 2, 3]);
    const property = fc.asyncProperty(
      seats,
      solvers,
      fc.constantFrom(...VARIANTS),
      async (order, solving, variant) => {
        const results = [];
        for (const givesUp of [true, false]) {
          const here = await racing(['a', 'b', 'c', 'd'], { variant });
          for (const seat of order) {
            if (here.play().round.phase !== 'racing') break;
            if (solving.includes(seat)) await solve(here, seat);
            else if (givesUp) await giveUp(here, seat);
            await here.wait(10);
          }
          if (!givesUp) await here.wait(30_000);
          const { played, won, discarded, piles, last } = here.play();
          results.push({ played, won, discarded, piles, last });
        }
        expect(results[0]).toEqual(results[1]);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });
});

describe('lag', () => {
  const winnerOf = async (laterBy, lag, variant = 'none') => {
    const here = await racing(['near', 'far', 'slow'], { variant }, 400);
    await here.wait(5000);
    await solve(here, 0, 20);
    await here.wait(laterBy);
    await solve(here, 1, lag);
    await here.next();
    return here.play().last.first;
  };

  it.each(['none', 'discard'])(
    'does not beat a player 150 ms further away who is 100 ms quicker (%s)',
    async (variant) => {
      expect(await winnerOf(300 - 100, 320, variant)).toBe(1);
    },
  );

  it('is credited up to the bound, and no further', async () => {
    expect([await winnerOf(379, 5000), await winnerOf(381, 5000)]).toEqual([1, 0]);
  });

  /** The result where each seat claims this long after the cards are shown, on this round trip. */
  async function raced(...claims) {
    const here = await racing(['a', 'b'], {}, 400);
    const shownAt = here.now();
    for (const { seat, after, lag } of claims) {
      await here.wait(shownAt + after - here.now());
      await solve(here, seat, lag);
    }
    const { first, awards } = here.play().last;
    return { first, times: awards.map(({ solved }) => solved.time) };
  }

  it('that is feigned does not let a client idle and still beat an instant solver', async () => {
    expect(await raced({ seat: 1, after: 5, lag: 1 }, { seat: 0, after: 250, lag: 450 })).toEqual({
      first: 1,
      times: [250, 5],
    });
  });

  it('never takes a time below a second, and is credited in full from 1.8 s on', async () => {
    const claim = fc.record({ after: fc.nat(2500), lag: fc.nat(1000) });
    const rule = fc.asyncProperty(claim, async ({ after, lag }) => {
      const [time] = (await raced({ seat: 0, after, lag }, { seat: 1, after: 3000, lag: 0 })).times;
      expect(time).toBeGreaterThanOrEqual(Math.min(after, 1000));
      expect(time).toBeLessThanOrEqual(after < 1800 ? after : after - Math.min(lag, 400));
    });
    await fc.assert(rule, { seed: 16, numRuns: 60 });
  });

  it('leaves two claims that it brings near that second in the order of their arrival', async () => {
    expect((await raced({ seat: 1, after: 1100, lag: 200 }, { seat: 0, after: 1300, lag: 400 })).first).toBe(
      1,
    );
  });

  it('does not save a solution found after the sand', async () => {
    const here = await racing(['a', 'b', 'c'], {}, 400);
    await here.wait(30_200);
    await solve(here, 0, 100);
    await solve(here, 1, 300);
    await here.next();
    expect(here.view().standing.scores).toEqual([0, 3, 0]);
  });
});

describe('the variant', () => {
  const afterRound = async (variant, finisher) => {
    const here = await racing(['a', 'b'], { variant });
    if (finisher !== null) await solve(here, finisher);
    await here.next();
    const { won, discarded, piles } = here.play();
    return { won, discarded, green: piles.green };
  };

  it('stops everyone at the first finisher, and discards the other cards', async () => {
    expect(await afterRound('discard', 0)).toEqual({ won: [['blue'], []], discarded: 1, green: 7 });
  });

  it('may put the other cards under their piles', async () => {
    expect(await afterRound('under', 0)).toEqual({ won: [['blue'], []], discarded: 0, green: 8 });
  });

  it('discards the cards if nobody finishes', async () => {
    expect(await afterRound('under', null)).toEqual({ won: [[], []], discarded: 2, green: 7 });
  });
});

describe('the end', () => {
  const playOut = async (players, choose) => {
    const here = await started(ubongo, players);
    while (here.view().phase !== 'over') {
      await deal(here, choose);
      for (const seat of players.keys()) await solve(here, seat);
    }
    return here;
  };

  it('comes when the cards are used up, and a tie shares the win', async () => {
    const here = await playOut(['a', 'b', 'c', 'd']);
    expect(here.view().standing).toEqual({ over: true, scores: [8, 8, 8, 8], winners: [0, 1, 2, 3] });
  });

  it('comes when the players can no longer each take a different colour', async () => {
    const here = await playOut(['a', 'b', 'c']);
    expect(COLOURS.map((colour) => here.play().piles[colour])).toEqual([0, 0, 0, 8]);
  });

  it('comes, solo, after one run of the timer', async () => {
    const here = await racing(['a']);
    for (let cards = 0; cards < 4; cards++) {
      await here.wait(20_000);
      await solve(here, 0);
      await deal(here);
    }
    await here.wait(9999);
    expect(here.view().phase).toBe('playing');
    await here.wait(1);
    expect(here.view().standing).toEqual({ over: true, scores: [4], winners: [0] });
  });
});

it('has bots that get better with their level, and all fail sometimes', async () => {
  const solved = [0, 0, 0];
  let cards = 0;
  for (let game = 0; game < 12; game++) {
    const here = await started(ubongo, ['a', 1, 2, 3], { options: { side: 'hard' }, secret: `g${game}` });
    while (here.view().phase !== 'over') {
      const { round } = here.play();
      if (round.next === 0) await here.move(0, { type: 'draw', colour: openPiles(here.play())[0] });
      else await here.next();
      if (round.phase !== 'racing' || here.play().round.phase === 'racing') continue;
      cards++;
      here
        .play()
        .last.awards.slice(1)
        .forEach((award, bot) => (solved[bot] += award.solved ? 1 : 0));
    }
  }
  expect(solved[0]).toBeGreaterThan(0.3 * cards);
  expect(solved[0]).toBeLessThan(solved[1]);
  expect(solved[1]).toBeLessThan(solved[2]);
  expect(solved[2]).toBeLessThan(cards);
});
