import * as v from 'valibot';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { decide, openTable } from '../../../table/decide.ts';
import { seededRandom } from '../../../table/random.ts';
import { replay } from '../../../table/replay.ts';
import { started } from '../../../table/testing/test-table.ts';
import { DEFAULT_DICE } from '../face.ts';
import { dice } from '../game.ts';
import { MISTAKE_KINDS, mistakeKind } from '../mistake.ts';
import { reviewQuestionOf } from '../played.ts';
import { dealtDice, FR } from '../testing/samples.ts';
import { createCoachService } from './service.ts';

const service = createCoachService();
const ask = (question, progress?) => structuredClone(service(structuredClone(question), progress));
const options = { ...FR, dice: null };
const faces = (text) => text.split(' ');
const ALL = [0, 1, 2, 3, 4, 5, 6, 7, 8];

afterEach(() => vi.restoreAllMocks());

it('warms up in under 64 MB, and says how far it is', () => {
  const fractions = [];
  expect(ask({ kind: 'warm', options }, (fraction) => fractions.push(fraction)).bytes).toBeLessThan(64e6);
  expect(fractions.length).toBeGreaterThan(1);
  expect(fractions).toEqual(fractions.toSorted());
});

it('follows the rules of each question', () => {
  const question = { kind: 'hint', faces: faces('R1 R2 R3 R4 R5 R6 R7 R8 R9'), rollsLeft: 2, count: 1 };
  expect(ask({ ...question, options: { ...options, preset: 'en' } }).keeps).toEqual([
    { keep: ALL, expected: 25 },
  ]);
  expect(ask({ ...question, options }).keeps).toEqual([{ keep: ALL, expected: 30 }]);
});

it('poses the same instructive roll for the same seed', () => {
  const exercise = ask({ kind: 'exercise', options, seed: 'monday' });
  expect(ask({ kind: 'exercise', options, seed: 'monday' })).toEqual(exercise);
  expect(ask({ kind: 'exercise', options, seed: 'tuesday' })).not.toEqual(exercise);
  const { best, tried } = ask({ kind: 'explain', options, ...exercise, tried: exercise.tempting.keep });
  expect(best).toMatchObject(exercise.best);
  expect(best.expected - tried.expected).toBeGreaterThanOrEqual(0.5);
});

it.each(MISTAKE_KINDS)('poses rolls that tempt the mistake %s', (mistake) => {
  for (const seed of ['a', 'b', 'c']) {
    const { faces, best, tempting } = ask({ kind: 'exercise', options, seed, mistake });
    expect(mistakeKind(faces, tempting.keep, best.keep)).toBe(mistake);
    expect(best.expected - tempting.expected).toBeGreaterThanOrEqual(0.5);
  }
});

it.each(['daily-2027-01-31', 'daily-2027-02-01'])(
  'gives as par what its hints score at a table of %s',
  (secret) => {
    const rules = v.parse(dice.optionsSchema, {});
    const seats = [{ name: 'Ana', owner: 'ana', level: null }];
    let { state } = openTable(dice, { options: rules, seats, settings: { clock: null } }, 0);
    const act = (action) => ({ state } = decide(dice, secret, state, { ...action, by: 'ana' }, 0));
    act({ type: 'sit', name: 'Ana', entropy: '' });
    act({ type: 'start', maxLag: 0 });
    while (state.phase !== 'over') {
      const { faces, rolls } = state.play.turn;
      const { keep } = rolls
        ? ask({ kind: 'hint', options, faces, rollsLeft: 3 - rolls }).keeps[0]
        : { keep: [] };
      act({
        type: 'move',
        seat: 0,
        lag: 0,
        move: keep.length === 9 ? { type: 'stop' } : { type: 'roll', keep },
      });
    }
    expect(ask({ kind: 'par', options: rules, secret }).points).toBe(dice.standing(state.play).scores[0]);
  },
);

describe('a review', () => {
  it('splits each total exactly, and finds no fault in perfect play', async () => {
    const here = await started(dice, ['perfect', 'careless'], { options: { byHand: true } });
    const random = seededRandom('careless');
    while (here.view().phase !== 'over') {
      const { turn } = here.play();
      if (turn.phase === 'opening') await here.next();
      else if (turn.seat === 1 && turn.phase === 'laying') await here.move(1, { type: 'lay', melds: [] });
      else if (turn.phase === 'laying' || turn.rolls === 0)
        await here.move(turn.seat, dice.botMove(here.play()));
      else {
        const [best] = ask({ kind: 'hint', options, faces: turn.faces, rollsLeft: 3 - turn.rolls }).keeps;
        const keep = turn.seat === 0 ? best.keep : ALL.slice(0, 6 + random.below(4));
        await here.move(turn.seat, { type: 'hint' });
        await here.move(turn.seat, keep.length === 9 ? { type: 'stop' } : { type: 'roll', keep });
      }
    }
    const { turns, players } = ask(reviewQuestionOf(replay(here.record(), [dice])));
    expect(turns).toHaveLength(12);
    expect(players.map(({ points }) => points)).toEqual(here.view().standing.scores);
    for (const { points, par, luck, skill } of [...turns, ...players]) {
      expect([par, luck, skill].every(Number.isInteger)).toBe(true);
      expect(par + luck + skill).toBe(100 * points);
    }
    expect(players[0]).toMatchObject({ par: 6 * 731, skill: 0, missed: 0, accuracy: 100 });
    expect(players[1].missed).toBeGreaterThan(0);
    expect(players[1].accuracy).toBeLessThan(50);
  });

  it('charges an early stop what it cost, and lets it be tried again', () => {
    const rolls = [{ faces: faces('R1 R2 R3 B1 O1 K7 K8 K9 B6'), kept: [] }];
    const { turns, players } = ask({
      kind: 'review',
      options,
      seats: 2,
      turns: [{ seat: 0, round: 0, rolls, points: 6 }],
    });
    expect(turns[0]).toMatchObject({ par: 731, luck: 975 - 731, skill: -75 - 300, missed: 300 });
    const [decision] = turns[0].decisions;
    expect(decision).toMatchObject({
      cost: 75,
      grade: 'mistake',
      played: { keep: ALL },
      best: { keep: ALL.slice(0, 8) },
    });
    expect(ask({ kind: 'explain', options, ...decision, tried: decision.best.keep }).tried.rank).toBe(1);
    expect(players[1].accuracy).toBeNull();
  });
});

describe('a bot', () => {
  // Nine points lie on the tray, and rolling the last die again risks none of them.
  const ROLL = faces('R1 R2 R3 B1 O1 K7 K8 K9 B6');

  /** Seat 0 has one roll left. Each column is a total and the number of turns that made it. */
  function position(columns, { level = 3, roll = ROLL, rolls = 2, ...chosen } = {}) {
    const state = dice.setUp(v.parse(dice.optionsSchema, chosen), {
      seats: columns.length,
      at: 0,
      maxLag: 0,
    });
    const sheet = columns.map(([total, turns]) =>
      Array.from({ length: turns }, (_, i) => ({ points: i ? 0 : total })),
    );
    const turn = { phase: 'rolling', seat: 0, round: columns[0][1], rolls, faces: roll, kept: [], hints: [] };
    return { kind: 'move', game: 'dice', seat: 0, level, view: { ...state, sheet, turn } };
  }
  const SAFE = { type: 'roll', keep: ALL.slice(0, 8) };
  /** The most that keeping eight can earn is 11. */
  const gambles = (question) => expect(ask(question).keep.length).toBeLessThan(8);

  it('plays for points alone, at level 2, or once the game is decided', () => {
    expect(ask(position([[20, 5]]))).toEqual(SAFE);
    expect(
      ask(
        position(
          [
            [20, 5],
            [39, 6],
          ],
          { level: 2 },
        ),
      ),
    ).toEqual(SAFE);
    expect(
      ask(
        position([
          [20, 5],
          [99, 6],
        ]),
      ),
    ).toEqual(SAFE);
    expect(
      ask(
        position([
          [99, 5],
          [20, 6],
        ]),
      ),
    ).toEqual(SAFE);
  });

  it('gambles when only a bonus can win', () => {
    gambles(
      position([
        [20, 5],
        [39, 6],
      ]),
    );
    gambles(
      position(
        [
          [20, 5],
          [39, 6],
        ],
        { rolls: 1 },
      ),
    );
    gambles(
      position([
        [20, 5],
        [39, 5],
      ]),
    );
    gambles(
      position([
        [20, 5],
        [10, 6],
        [39, 6],
      ]),
    );
    gambles(
      position([
        [20, 5],
        [39, 5],
        [10, 6],
      ]),
    );
  });

  it('plays for the win with other dice, and in a long game', () => {
    const other = DEFAULT_DICE.with(0, DEFAULT_DICE[0].with(1, 'R11')).with(
      1,
      DEFAULT_DICE[1].with(1, 'R10'),
    );
    gambles(
      position(
        [
          [20, 5],
          [39, 5],
        ],
        { dice: other },
      ),
    );
    expect(
      ask(
        position(
          [
            [0, 0],
            [0, 0],
          ],
          { dice: other },
        ),
      ),
    ).toEqual(SAFE);
    expect(
      ask(
        position(
          [
            [0, 0],
            [0, 0],
          ],
          { rounds: 30 },
        ),
      ),
    ).toEqual(SAFE);
  });

  it('stops on a roll that cannot be bettered', () => {
    expect(
      ask(
        position(
          [
            [0, 0],
            [0, 0],
          ],
          { roll: faces('R1 R2 R3 R4 R5 R6 R7 R8 R9') },
        ),
      ),
    ).toEqual({ type: 'stop' });
  });

  it('leaves level 1, first rolls and other games to the quick bot', () => {
    expect(ask(position([[0, 0]], { level: 1 }))).toBeUndefined();
    expect(ask(position([[0, 0]], { rolls: 0, roll: [] }))).toBeUndefined();
    expect(ask({ kind: 'move', game: 'ubongo', view: {}, seat: 0, level: 3 })).toBeUndefined();
  });

  it('falls back to the quick bot where a hint is refused', () => {
    vi.spyOn(WebAssembly, 'validate').mockReturnValue(false);
    expect(createCoachService()(position([[0, 0]]))).toBeUndefined();
    expect(createCoachService()({ kind: 'warm', options: { ...FR, dice: dealtDice(1) } })).toEqual({
      refused: 'no-simd',
    });
  });
});
