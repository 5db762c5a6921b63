import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../table/random.ts';
import { ALL_FACES, DEFAULT_DICE, numberOf } from '../face.ts';
import { score } from '../score.ts';
import { allRolls, bruteKeeps, bruteScore, remembered } from '../testing/brute-force.ts';
import { dealtDice, FR } from '../testing/samples.ts';
import { Coach } from './coach.ts';
import { edgeOf, isAsGood } from './compare.ts';
import { explain } from './explain.ts';

const coach = Coach.load(DEFAULT_DICE, FR);
const ALL = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const why = (text, rollsLeft, more = {}) =>
  explain(coach, { faces: text.split(' '), rollsLeft, ...more }, FR);

/** The chance of each score. */
function byPoints(points, endings) {
  const chances = {};
  endings.forEach((chance, i) => chance > 0 && (chances[points[i]] = (chances[points[i]] ?? 0) + chance));
  return chances;
}
const closeTo = (chances) =>
  Object.fromEntries(Object.entries(chances).map(([points, chance]) => [points, expect.closeTo(chance, 10)]));

/** Every roll that can follow a keep, which is a bit for each die. */
function following(roll, keep) {
  const free = [...roll.keys()].filter((die) => !(keep & (1 << die)));
  return allRolls(free.length).map((sides) => roll.map((side, die) => sides[free.indexOf(die)] ?? side));
}

describe('what a keep may become', () => {
  it.each([
    ['R1 R2 R3 R4 R5 R6 R7 B5 K1', [0, 1, 2, 3, 4, 5, 7]],
    ['K1 J R7 K7 O10 B10 K13 O7 R10', [2, 3, 4, 5, 7, 8]],
    ['R1 R2 R3 B1 O1 K7 K8 K9 B6', ALL],
  ])('is what scoring every last roll gives, from %s', (text, keep) => {
    const faces = text.split(' ');
    const bearing = (face) => DEFAULT_DICE.find((sides) => sides.includes(face));
    const rolled = DEFAULT_DICE.filter((sides) => keep.every((die) => bearing(faces[die]) !== sides));
    const chances = {};
    const rolls = allRolls(rolled.length);
    for (const sides of rolls) {
      const points = bruteScore(
        [...keep.map((die) => faces[die]), ...sides.map((side, i) => rolled[i][side])],
        FR,
      );
      chances[points] = (chances[points] ?? 0) + 1 / rolls.length;
    }
    const { tried, points } = why(text, 1, { tried: keep });
    expect(byPoints(points, tried.endings)).toEqual(closeTo(chances));
  });

  it('is what playing out both rolls of five dice gives', () => {
    const dice = dealtDice(
      5,
      ALL_FACES.filter((face) => face === 'J' || numberOf(face) <= 7),
    );
    const small = Coach.load(dice, FR);
    const points = remembered((roll) => score(roll.map((side, die) => dice[die][side])).points);
    const keeps = bruteKeeps(points, 5);
    const lastRolls = remembered((roll) => {
      const values = keeps(roll);
      return following(
        roll,
        values.findLastIndex((value) => value > Math.max(...values) - 1e-9),
      );
    });
    const random = seededRandom('endings');
    for (const keep of [0b00001, 0b00110, 0b10100, 0b11000, 0b01011, 0b11110]) {
      const roll = dice.map(() => random.below(6));
      const chances = {};
      const seconds = following(roll, keep);
      for (const second of seconds) {
        const thirds = lastRolls(second);
        for (const third of thirds)
          chances[points(third)] = (chances[points(third)] ?? 0) + 1 / seconds.length / thirds.length;
      }
      expect(byPoints(small.points, small.endings(roll, keep, 2))).toEqual(closeTo(chances));
    }
  });

  it.each([[[]], [[7]], [[0, 3, 4]], [ALL]])(
    'averages to the expected score of keeping %j of nine',
    (tried) => {
      const answer = why('R10 O7 K13 B10 O10 B12 R7 J K1', 2, { tried });
      for (const { endings, expected } of [answer.best, answer.tried]) {
        expect(endings.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
        expect(endings.reduce((sum, chance, i) => sum + chance * answer.points[i], 0)).toBeCloseTo(
          expected,
          4,
        );
      }
    },
  );
});

describe('the faces that would help', () => {
  // A run, a group that crosses it, another run, and one spare die, which bears R9 O5 K1 K10 B6 and a joker.
  const ROLL = 'R1 R2 R3 B1 O1 K7 K8 K9 B6';

  it('are given on their die, with what each adds', () => {
    const { best } = why(ROLL, 1);
    expect(best).toMatchObject({ keep: ALL.slice(0, 8), held: 9, helpChance: expect.closeTo(3 / 6) });
    const faces = ['K1', 'K10', 'J'].map((face) => ({ face, gain: 1 }));
    expect(best.helps).toEqual([{ die: 8, faces }]);
  });

  it('are out of reach on a die that is kept', () => {
    expect(why(ROLL, 1).best.blocked.sort()).toEqual(['K6', 'R4']);
  });

  it('follow the order in which the roll was given', () => {
    expect(why(ROLL.split(' ').reverse().join(' '), 1).best.helps[0].die).toBe(0);
  });

  it('are none for a player who stops', () => {
    expect(why(ROLL, 1, { tried: ALL }).tried).toMatchObject({
      expected: 9,
      rank: 2,
      helps: [],
      blocked: [],
    });
  });

  it('give the score that sets the best keep apart', () => {
    expect(edgeOf(why(ROLL, 1, { tried: ALL }))).toEqual({ points: 10, best: expect.closeTo(0.5), tried: 0 });
    expect(edgeOf(why(ROLL, 1, { tried: ALL.slice(0, 8) }))).toBeNull();
  });

  it('change with a target', () => {
    expect(why(ROLL, 1, { target: 10 }).best.expected).toBeCloseTo(0.5, 1);
    expect(why(ROLL, 1, { target: 15 }).best.keep.length).toBeLessThan(8);
  });
});

it.each([
  [8.1, 8.04, undefined, true],
  [8.1, 8, undefined, false],
  [0.2, 0.195, 15, true],
  [0.02, 0.01, 15, false],
])('holds %d and %d, with the target %s, as good: %s', (best, other, target, expected) => {
  expect(isAsGood({ expected: best }, { expected: other }, target)).toBe(expected);
});
