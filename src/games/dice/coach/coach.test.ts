import { describe, expect, it } from 'vitest';
import { readCase } from '../../../../tests/testing/cases.ts';
import { ALL_FACES, DEFAULT_DICE, numberOf } from '../face.ts';
import { BONUSES, score } from '../score.ts';
import { allRolls, bruteKeeps, bruteStep, remembered } from '../testing/brute-force.ts';
import { dealtDice, FR } from '../testing/samples.ts';
import { advise, place, ranked } from './advice.ts';
import { Coach } from './coach.ts';
import { oddsOf } from './odds.ts';

const faces = (text) => text.split(' ');
const known = JSON.parse(readCase('dice-odds.json'));
const coach = Coach.load(DEFAULT_DICE, FR);

describe('the default dice', () => {
  it('have the known odds', () => {
    const { census, expected, atLeast } = oddsOf(coach);
    expect(census).toEqual(known.census);
    known.expected.forEach((points, i) => expect(expected[i]).toBeCloseTo(points, 5));
    for (const [least, chance] of Object.entries(known.atLeast))
      expect(atLeast[least]).toBeCloseTo(chance, 6);
  });

  it('get the known advice', () => {
    for (const { roll, rollsLeft, expected } of known.advice) {
      expect(advise(coach, faces(roll), rollsLeft)[0].expected).toBeCloseTo(expected, 8);
    }
  });
});

describe.each([4, 5])('%i dice', (count) => {
  const dice = dealtDice(
    count,
    ALL_FACES.filter((face) => face === 'J' || numberOf(face) <= 7).slice(-6 * count),
  );
  const small = Coach.load(dice, FR);
  const points = remembered((roll) => score(roll.map((side, die) => dice[die][side])).points);
  const gamble = (earned) => (earned >= 4 ? 0.9 : 0.2 + earned / 100);

  it.each([
    ['points', small.points, points],
    ['another goal', small.points.map(gamble), (roll) => gamble(points(roll))],
  ])('are played for %s as brute force plays them', (_, goal, value) => {
    const stages = [value, bruteStep(value, count)];
    stages.push(bruteStep(stages[1], count));
    const keeps = stages.map((stage) => bruteKeeps(stage, count));
    const rolls = allRolls(count).filter((_, i) => i % 131 === 0);
    keeps.forEach((stage, i) => expect(small.turnValue(goal, i + 1)).toBeCloseTo(stage(rolls[0])[0], 5));
    for (const roll of rolls) {
      for (const left of [1, 2]) {
        const expected = keeps[left - 1](roll).with(-1, value(roll));
        small
          .keepValues(roll, left, goal)
          .forEach((found, keep) => expect(found).toBeCloseTo(expected[keep], 5));
      }
    }
  });
});

describe('advice', () => {
  const roll = faces('R1 R2 R3 B1 O1 K7 K8 K9 B6');

  it('ranks all 512 keeps, and values keeping all nine as stopping', () => {
    const keeps = advise(coach, roll, 2);
    expect(new Set(keeps.map(({ keep }) => keep.join())).size).toBe(512);
    expect(keeps).toEqual(keeps.toSorted((a, b) => b.expected - a.expected));
    expect(keeps.find(({ keep }) => keep.length === 9).expected).toBe(9);
  });

  it('names dice by their position, in whatever order they come', () => {
    // Only K10 and the joker improve on nine points, by 1 and 2.
    expect(advise(coach, roll.toReversed(), 1)[0]).toEqual({ keep: [1, 2, 3, 4, 5, 6, 7, 8], expected: 9.5 });
  });

  it.each([
    'R1 R10 R3 B1 O1 K7 K8 K9 B6',
    'J R2 R3 B1 O1 K7 K8 K9 B6',
    'R1 R2 R3',
    'R1 R2 R3 B1 O1 K7 K8 K9 B6 J',
  ])('refuses %s, which the dice cannot show', (text) =>
    expect(advise(coach, faces(text), 1)).toEqual({ refused: 'impossible-roll' }),
  );
});

describe('the chance of each bonus', () => {
  const chancesOver = (chances) =>
    Object.fromEntries(
      BONUSES.map((bonus) => [
        bonus,
        expect.closeTo(chances.reduce((sum, one) => sum + one[bonus], 0) / chances.length, 10),
      ]),
    );

  it.each(['R1 R2 R3 R4 R5 R6 R7 B5 K1', 'R10 O7 K13 B10 O10 K7 R7 J K1'])('is counted from %s', (text) => {
    const { sides } = place(faces(text), DEFAULT_DICE);
    const next = allRolls(3).map(([a, b, c]) => sides.with(2, a).with(7, b).with(8, c));
    const keep = 0b001111011;
    const atOnce = next.map((roll) => {
      const { bonus } = score(roll.map((side, die) => DEFAULT_DICE[die][side]));
      return Object.fromEntries(BONUSES.map((each) => [each, Number(each === bonus)]));
    });
    expect(atOnce.some((chances) => Object.values(chances).includes(1))).toBe(true);
    expect(coach.bonusChances(sides, keep, 1)).toEqual(chancesOver(atOnce));
    const later = next.map((roll) => coach.bonusChances(roll, ranked(coach.keepValues(roll, 1))[0], 1));
    expect(coach.bonusChances(sides, keep, 2)).toEqual(chancesOver(later));
  });

  it('is its share of all rolls when nothing is kept', () => {
    const { sides } = place(faces('R1 R2 R3 R4 R5 R6 R7 R8 R9'), DEFAULT_DICE);
    expect(coach.bonusChances(sides, 0, 1)['long-run'] * 6 ** 9).toBeCloseTo(coach.census()[30], 6);
    expect(coach.bonusChances(sides, 511, 2)['long-run']).toBeCloseTo(1, 12);
  });
});
