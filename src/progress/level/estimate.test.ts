import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { valueOf } from '../kind.ts';
import { RESULTS } from '../result.ts';
import { CHOICES, evidenceOfChoices, habitsOf } from './dice.ts';
import { isSettling, levelsFrom } from './estimate.ts';
import stored from './fixtures/facts-1.json';
import { BOARDS } from './ubongo-big.ts';
import { cardKindsOf, CARDS, evidenceOfCards } from './ubongo.ts';

const named = (games) => new Map(games.map((game, at) => [`g${at}`, { at, ...game }]));
const times = (count, value) => Array(count).fill(value);

/** A game of six turns that each cost so many points. */
const losing = (points) => ({ costs: times(6, 100 * points), mistakes: [] });
const atDice = (games) => levelsFrom(evidenceOfChoices(named(games)));

/** Its typical time is 1 + 3 × 3 + 2 × 4 = 18 s. */
const card = (seconds, more = {}) => ({
  colour: 'red',
  pieces: 3,
  difficulty: 20,
  time: 1000 * seconds,
  isSolved: true,
  ...more,
});
const taking = (seconds, more) => ({ cards: times(16, card(seconds, more)) });
const atUbongo = (games) => levelsFrom(evidenceOfCards(named(games)));

describe('a level at dice', () => {
  it.each([
    [0, 100],
    [0.25, 80],
    [0.75, 60],
    [3.75, 20],
  ])('settles, for a loss of %f points a turn, at %i', (points, rating) => {
    expect(Math.abs(atDice(times(40, losing(points))).at(-1).rating - rating)).toBeLessThanOrEqual(1);
  });

  it('is unsure at first, and less so with each game', () => {
    const levels = atDice(times(10, losing(0.75)));
    const widths = levels.map(({ low, high }) => high - low);
    expect([isSettling(levels[0]), isSettling(levels[9])]).toEqual([true, false]);
    expect(widths[9]).toBeLessThan(widths[0] / 2);
  });

  it('follows a player who improves after a hundred games', () => {
    const levels = atDice([...times(100, losing(1.75)), ...times(15, losing(0.25))]);
    expect(levels[99].rating).toBeLessThan(43);
    expect(levels.at(-1).rating).toBeGreaterThan(72);
  });

  it('counts a thrown-away bonus as one bad turn', () => {
    const after = (cost) => atDice([losing(0.25), { costs: [cost, 0, 0], mistakes: [] }]).at(-1).rating;
    expect(after(3000)).toBe(after(800));
  });

  it('is none after a game in which no turn counted', () => {
    expect(atDice([{ costs: [], mistakes: [] }])).toEqual([]);
  });

  it('is the same in whatever order the games arrive, and within its range', () => {
    const game = fc.record({ at: fc.nat(5), costs: fc.array(fc.nat(3000), { maxLength: 30 }) });
    fc.assert(
      fc.property(fc.array(game), (games) => {
        const levels = levelsFrom(evidenceOfChoices(named(games)));
        expect(levelsFrom(evidenceOfChoices(new Map([...named(games)].reverse())))).toEqual(levels);
        for (const { low, rating, high } of levels)
          expect(0 <= low && low <= rating && rating <= high && high <= 100).toBe(true);
      }),
      { seed: 14, numRuns: 50 },
    );
  });

  it('names the commonest of the latest mistakes', () => {
    const making = (...kinds) => ({ mistakes: kinds.map((kind) => ({ kind, cost: 50 })) });
    const games = [
      ...times(30, making('stopped-early')),
      ...times(20, making('broke-meld', 'unknown', 'unknown')),
    ];
    expect(habitsOf(named(games).values(), ['stopped-early', 'broke-meld'])).toEqual([
      { kind: 'broke-meld', count: 20, points: 10 },
    ]);
  });
});

describe('a level at Ubongo', () => {
  it.each([
    [9, 70],
    [18, 50],
    [72, 10],
  ])('settles, for %i s on a card of 18, at %i', (seconds, rating) => {
    expect(atUbongo(times(5, taking(seconds))).at(-1).rating).toBe(rating);
  });

  it('is the same for a harder card that takes as much longer as it should', () => {
    expect(atUbongo([taking(42, { difficulty: 40 })])[0].rating).toBe(50);
  });

  it('falls with a long failure, and hardly with a card that the sand cut short', () => {
    const after = (seconds) =>
      atUbongo([{ cards: [...times(6, card(18)), ...times(6, card(seconds, { isSolved: false }))] }])[0]
        .rating;
    expect(after(3)).toBe(50);
    expect(after(45)).toBeLessThan(40);
  });

  it('follows a player who has become twice as fast', () => {
    expect(atUbongo([...times(100, taking(18)), ...times(5, taking(9))]).at(-1).rating).toBeGreaterThan(66);
  });

  it('leaves out impossible times, and a day that was played before', () => {
    expect(atUbongo([taking(1.4)])).toEqual([]);
    const day = '2027-01-30';
    expect(
      atUbongo([
        { ...taking(18), day },
        { ...taking(4), day },
      ]),
    ).toHaveLength(1);
  });

  it('names the kind of card that costs most for its difficulty', () => {
    const cards = [
      ...times(3, card(42, { colour: 'blue', difficulty: 40 })),
      ...times(3, card(30, { colour: 'green', isSolved: false })),
      card(200, { colour: 'yellow' }),
    ];
    expect(cardKindsOf(named([{ cards }]))).toMatchObject([
      { colour: 'green', count: 3, failed: 3 },
      { colour: 'blue', failed: 0 },
    ]);
  });
});

it.each([CHOICES, CARDS, BOARDS, RESULTS])('opens a stored fact of $prefix whole', (kind) => {
  const fact = stored.find(({ key }) => key.startsWith(kind.prefix));
  expect(valueOf(kind, fact)).toEqual(fact.value);
});
