import { expect, it } from 'vitest';
import { ALL_GAMES } from '../../games/list.ts';
import { solutionOf } from '../../games/ubongo/card.ts';
import { daily } from '../../games/ubongo/daily/game.ts';
import { typicalSeconds } from '../../games/ubongo/difficulty.ts';
import { ubongo } from '../../games/ubongo/game.ts';
import { playCard, solve } from '../../games/ubongo/testing/trial-player.ts';
import { openPiles } from '../../games/ubongo/view.ts';
import { replay } from '../../table/replay.ts';
import { started } from '../../table/testing/test-table.ts';
import { resultOf } from '../result.ts';
import { cardsOf } from './timed-cards.ts';

function read(here) {
  const checked = replay(here.record(), ALL_GAMES);
  return cardsOf(checked, resultOf(checked, 0));
}
const outcomes = ({ cards }) => cards.map(({ time, isSolved }) => [time, isSolved]);
const twiceTypical = (puzzle) => Math.round(2000 * typicalSeconds(puzzle));

async function finish(here, seat) {
  const { puzzle } = here.play().round.racers[seat];
  for (const piece of puzzle.pieces) await here.move(seat, { type: 'take', piece });
  await here.move(seat, { type: 'claim', placements: solutionOf(puzzle) });
}

/** Plays a game for two to its end. `race` plays each round. */
async function raced(options, race) {
  const here = await started(ubongo, ['Ann', 'Bob'], { options, settings: { clock: null } });
  for (let played = -1; here.view().phase === 'playing';) {
    const { round } = here.play();
    if (round.phase === 'drawing')
      await here.move(round.next, { type: 'draw', colour: openPiles(here.play())[0] });
    else if (round.phase === 'racing' && played < here.play().played)
      await race(here, (played = here.play().played));
    else await here.next();
  }
  return here;
}

it('reads times and failures from a race, but no card with an outage and none that was never touched', async () => {
  const givenUp = [];
  const here = await raced({}, async (here, round) => {
    const { puzzle } = here.play().round.racers[0];
    await here.wait(5000);
    if (round === 0) await finish(here, 0);
    if (round === 1) await here.move(0, { type: 'take', piece: puzzle.pieces[0] });
    if (round === 3) await finish(here, 1);
    if (round === 2 || round === 3) {
      givenUp.push([twiceTypical(puzzle), false]);
      await here.move(0, { type: 'give-up' });
    }
    if (round === 4) {
      await here.table.notify({ type: 'outage' });
      await finish(here, 0);
    }
  });
  expect(here.log.filter(({ type }) => type === 'outage')).toHaveLength(1);
  expect(outcomes(read(here))).toEqual([[5000, true], [30_000, false], ...givenUp]);
});

it('counts a card that went under its pile only the first time, and only until the first finisher', async () => {
  const seen = [];
  const here = await raced({ variant: 'under' }, async (here) => {
    const { puzzle } = here.play().round.racers[0];
    seen.push(JSON.stringify(puzzle));
    await here.move(0, { type: 'take', piece: puzzle.pieces[0] });
    await here.wait(4000);
    await finish(here, 1);
  });
  expect(new Set(seen).size).toBeLessThan(seen.length);
  expect(outcomes(read(here))).toEqual(Array(new Set(seen).size).fill([4000, false]));
});

it('reads a daily race, without a card that was begun elsewhere or broken off', async () => {
  const here = await started(daily, ['Ann'], { options: { day: '2027-01-30', spent: 2000 } });
  await playCard(here, 6000);
  await playCard(here, 7000);
  const { puzzle } = await playCard(here, null);
  await here.move(0, { type: 'next' });
  await here.send('Ann', { type: 'pause' });
  await here.send('Ann', { type: 'resume' });
  await here.wait(5000);
  await solve(here);
  await playCard(here, 9000);
  expect(read(here).day).toBe('2027-01-30');
  expect(outcomes(read(here))).toEqual([
    [7000, true],
    [twiceTypical(puzzle), false],
    [9000, true],
  ]);
});
