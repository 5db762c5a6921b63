import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { leadOver } from '../../table/game.ts';
import { ubongoBigRounds } from './rounds.ts';
import { nextColours } from './gems.ts';

const { tables, duplicate } = ubongoBigRounds;
const full = (rules, options) => v.parse(rules.optionsSchema, options);

describe('at tables', () => {
  /** `rounds` has the gems of each round, by name. */
  function markOf(options, rounds, { handicap = 0, earned = rounds.map(() => 0) } = {}) {
    const won = [[], rounds.map((gems) => gems.split(' '))];
    return tables.mark(full(tables, options), { won }, earned, handicap, 1);
  }

  it('parts equal largest colours by the next ones', () => {
    const ahead = markOf({}, ['ruby ruby', 'pearl pearl', 'ruby amber']);
    const behind = markOf({}, ['amber amber', 'amber ruby', 'pearl emerald']);
    expect([ahead.score, behind.score, Math.sign(leadOver(ahead, behind))]).toEqual([3, 3, 1]);
    expect([ahead, behind].map(nextColours)).toEqual([
      [2, 1],
      [1, 1, 1],
    ]);
  });

  it('adds up the points of the bag, with no tie-break', () => {
    expect(markOf({ gems: 'bag' }, ['sapphire ruby', 'amber emerald'])).toEqual({ score: 10 });
  });

  it('counts no gem from a round that a stand-in finished', () => {
    const rounds = ['ruby ruby', 'pearl amber', 'pearl pearl'];
    expect(markOf({}, rounds, { earned: [null, 0, null] })).toEqual(markOf({}, ['pearl amber']));
  });

  it('gives a handicap the easy side, where the others have the hard one', () => {
    const sidesOn = (side) => tables.tableOptions(full(tables, { side }), [0, 1, 2]).handicap;
    expect([sidesOn('hard'), sidesOn('easy')]).toEqual([
      [null, 'easy', 'easy'],
      [null, null, null],
    ]);
  });

  it.each([
    ['rows', 'hard', [1, 1, 2]],
    ['rows', 'easy', [1, 2, 3]],
    ['bag', 'hard', [4, 4, 10]],
    ['bag', 'easy', [4, 10, 16]],
  ])('gives a head start for each easier side that is missing: %s, %s', (gems, side, scores) => {
    expect([0, 1, 2].map((handicap) => markOf({ gems, side }, ['ruby'], { handicap }).score)).toEqual(scores);
  });

  it.each([{ timer: 'none' }, { side: 'expert' }, { gems: 'pile' }])('refuses %o', (options) => {
    expect(v.is(tables.optionsSchema, options)).toBe(false);
  });
});

it('gives two minutes a board all at once, and slows the clock for a handicap', () => {
  const options = full(duplicate, {});
  expect([0, 1, 2].map((handicap) => duplicate.tableOptions(options, [handicap]).timer)).toEqual([
    120, 180, 240,
  ]);
  expect(duplicate.mark(options, { times: [30_000, null, 60_000] }, [], 1, 0)).toEqual({
    score: 2,
    time: 60_000,
  });
});
