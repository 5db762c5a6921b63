import { expect, it } from 'vitest';
import { pick, seededRandom } from '../table/random.ts';
import { advance } from './advance.ts';
import { MAX_PLAYERS } from './limits.ts';
import { DUPLICATE, TABLES, testEvening } from './testing/test-evening.ts';

const SIZES = Array.from({ length: MAX_PLAYERS - 1 }, (_, index) => index + 2);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const names = (count) => Array.from({ length: count }, (_, index) => `p${index}`);

/** From the places that the marks give, without comparing any two players. */
function plainPoints(scores) {
  const order = scores.map((score) => score ?? -1).sort((a, b) => a - b);
  return scores.map((score) =>
    score === null ? 0 : (100 * (order.indexOf(score) + order.lastIndexOf(score))) / 2 / (scores.length - 1),
  );
}

it.each(SIZES)('seats and scores an evening that %i begin, with arrivals and departures', (size) => {
  const random = seededRandom(`evening ${size}`);
  const evening = testEvening([TABLES, TABLES, DUPLICATE, TABLES], { seed: `${size}` });
  const [here, everyone, earned] = [new Set(names(size)), names(size), new Map()];
  evening.join(...here);

  for (let round = 0; round < 4; round++) {
    expect(evening.start()).toBeUndefined();
    const { format, tables } = evening.state.rounds[round];
    const groups = tables.map(({ seats }) => seats.map(({ owner }) => owner));
    const sizes = groups.map(({ length }) => length);
    expect(groups.flat().sort()).toEqual([...here].sort());
    expect(new Set(tables.map(({ code }) => code)).size).toBe(tables.length);
    expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
    if (format === 'duplicate') expect(Math.max(...sizes)).toBe(1);
    else expect([Math.min(...sizes) >= 2, sizes.length]).toEqual([true, Math.ceil(here.size / 4)]);

    const scores = new Map([...here].map((name) => [name, random.below(10) === 0 ? null : random.below(8)]));
    for (let changes = random.below(6); changes > 0; changes--) {
      const name = pick([...everyone, `late${round}.${changes}`], random);
      if (!here.has(name)) {
        if (evening.join(name)[0] === 'tournament-full') continue;
        here.add(name);
        if (!everyone.includes(name)) everyone.push(name);
      } else if (here.size > 2) {
        evening.send(name, { type: 'leave' });
        here.delete(name);
      }
    }
    evening.score((name) => scores.get(name));

    const rivals = format === 'duplicate' ? [groups.flat()] : groups;
    for (const group of rivals) {
      const points = plainPoints(group.map((name) => scores.get(name)));
      group.forEach((name, seat) => earned.set(name, (earned.get(name) ?? 0) + points[seat]));
      if (group.every((name) => scores.get(name) !== null))
        expect(sum(points)).toBeCloseTo(50 * group.length);
    }
    const { standings } = evening.view();
    expect(standings.map(({ name }) => name).sort()).toEqual(
      [...new Set([...here, ...earned.keys()])].sort(),
    );
    expect(standings.filter(({ name, points }) => Math.abs(points - (earned.get(name) ?? 0)) > 1e-5)).toEqual(
      [],
    );
    const isInOrder = ({ points, rank }, index) => {
      const above = standings[index - 1];
      return rank === index + 1
        ? !above || above.points >= points
        : above.rank === rank && above.points === points;
    };
    expect(standings.every(isInOrder)).toBe(true);
  }
  expect(evening.view().phase).toBe('over');
  expect(evening.log.reduce(advance, null)).toEqual(evening.state);
});

/** The tables of each round, by name, where skill decides most games. */
function seatings(size, rounds) {
  const random = seededRandom(`skill ${size}`);
  const evening = testEvening(Array(rounds).fill(TABLES), { seed: `${size}` });
  evening.join(...names(size));
  return Array.from({ length: rounds }, (_, round) => {
    const points = new Map(evening.view().standings.map(({ name, points }) => [name, points]));
    evening.start();
    evening.score((name) => Number(name.slice(1)) + random.below(size));
    return {
      points,
      tables: evening.state.rounds[round].tables.map(({ seats }) => seats.map(({ owner }) => owner)),
    };
  });
}
const pairsAt = (table) => table.flatMap((a) => table.filter((b) => a < b).map((b) => [a, b]));

it.each(SIZES.filter((size) => size >= 24))(
  'has %i meet new rivals of a like standing, and start in turn',
  (size) => {
    const rounds = seatings(size, 4);
    const met = rounds.flatMap(({ tables }) => tables.flatMap(pairsAt).map(String));
    expect(met.length - new Set(met).size).toBeLessThanOrEqual(met.length / 50);

    // New rivals come first, so a small room soon has none of a like standing left.
    const { points, tables } = rounds[size < 48 ? 1 : 3];
    const meanGap = (pairs) =>
      sum(pairs.map(([a, b]) => Math.abs(points.get(a) - points.get(b)))) / pairs.length;
    expect(meanGap(tables.flatMap(pairsAt))).toBeLessThan(0.8 * meanGap(pairsAt(names(size))));

    const starts = rounds.flatMap(({ tables }) => tables.map(([first]) => first));
    expect(
      Math.max(...starts.map((name) => starts.filter((other) => other === name).length)),
    ).toBeLessThanOrEqual(2);
  },
);

it.each([2, 3, 4])('has each of %i, who always meet, start as often as the others', (size) => {
  const starts = seatings(size, 12).map(({ tables }) => tables[0][0]);
  expect(names(size).map((name) => starts.filter((other) => other === name).length)).toEqual(
    Array(size).fill(12 / size),
  );
});
