import * as v from 'valibot';
import { expect, it } from 'vitest';
import { ALL_GAMES } from '../../list.ts';
import { replay } from '../../../table/replay.ts';
import { started } from '../../../table/testing/test-table.ts';
import { dice } from '../game.ts';
import { optionsSchema } from '../options.ts';
import { reviewQuestionOf } from '../played.ts';
import { createCoachService } from './service.ts';

const ask = createCoachService();
const options = v.parse(optionsSchema, {});

/** A run and a group that share a die, for 6 points. */
const faces = 'R10 R2 K4 K5 K6 R6 R7 B5 O5'.split(' ');
const stop = (seat, round, points = 6) => ({ seat, round, points, rolls: [{ faces, kept: [] }] });
const bestKeep = ask({ kind: 'hint', options, faces, rollsLeft: 2 }).keeps[0];
const COST_OF_STOPPING = Math.round(100 * bestKeep.expected) - 600;

it('counts what each own turn cost, with what was left on the tray', () => {
  const turns = [stop(0, 0), stop(0, 1), stop(0, 2, 3)];
  expect(ask({ kind: 'assess', options, seats: 1, turns, seat: 0, notOwn: [1] })).toEqual({
    costs: [COST_OF_STOPPING, COST_OF_STOPPING + 300],
    mistakes: Array(2).fill({ kind: 'stopped-early', cost: COST_OF_STOPPING }),
  });
});

/** The second player stops on 6 points in the game's last turn, so far behind. */
function lastTurn(behind) {
  const earlier = [0, 1, 2, 3, 4].flatMap((round) => [stop(0, round, 0), stop(1, round, 0)]);
  const turns = [...earlier, stop(0, 5, behind), stop(1, 5)];
  return ask({ kind: 'assess', options, seats: 2, turns, seat: 1, notOwn: [0, 1, 2, 3, 4] }).costs;
}

it('excuses stopping on a sure win, but not on a sure loss, and leaves out a game that was already lost', () => {
  expect([5, 7, 31].map(lastTurn)).toEqual([[0], [COST_OF_STOPPING], []]);
});

it('finds no fault in the champion, who gives points up for the win', async () => {
  const here = await started(dice, ['Ann', 'Bob'], { secret: 'gamble' });
  while (here.view().phase === 'playing') {
    const view = here.play();
    const { phase, seat } = view.turn;
    if (phase !== 'rolling') await here.next();
    else await here.move(seat, ask({ kind: 'move', game: 'dice', view, seat, level: 3 }) ?? { type: 'roll' });
  }
  const played = reviewQuestionOf(replay(here.record(), ALL_GAMES));
  expect(ask(played).turns.some(({ skill }) => skill < 0)).toBe(true);
  for (const seat of [0, 1])
    expect(new Set(ask({ ...played, kind: 'assess', options, seat, notOwn: [] }).costs)).toEqual(
      new Set([0]),
    );

  // A third player who never scores leaves those gambles as sound as they were.
  const idle = (round) => stop(2, round, 0);
  const turns = played.turns.flatMap((turn, i) => (i % 2 === 0 ? [idle(turn.round), turn] : turn));
  const early = [0, 1].flatMap(
    (seat) => ask({ kind: 'assess', options, seats: 3, turns, seat, notOwn: [5] }).costs,
  );
  expect(
    ask(played)
      .turns.slice(0, -2)
      .some(({ skill }) => skill < 0),
  ).toBe(true);
  expect(new Set(early)).toEqual(new Set([0]));
}, 60_000);
