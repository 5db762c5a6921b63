import { expect, it, vi } from 'vitest';
import { DEFAULT_DICE } from '../face.ts';
import { Coach } from './coach.ts';
import { DuelEstimator, steadyChances } from './duel-estimator.ts';
import { STEADY_TABLE } from './steady-table.ts';

it.each([
  ['fr', { preset: 'fr', lenientNine: false }],
  ['en-lenient', { preset: 'en', lenientNine: true }],
])(
  'solves no turn for the longest duel with the default dice, whose chances are stored: %s',
  (name, scoring) => {
    const coach = Coach.load(DEFAULT_DICE, scoring);
    const solved = vi.spyOn(coach, 'turnValue');
    new DuelEstimator(coach, scoring).row(coach, 59);
    expect(solved).not.toHaveBeenCalled();
    expect(STEADY_TABLE[name]).toEqual(steadyChances(coach));
  },
);
