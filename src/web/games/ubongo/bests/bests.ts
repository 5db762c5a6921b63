// What this browser remembers of its player's Ubongo.
import * as v from 'valibot';
import { stored } from '../../../storage/stored.ts';
import { bestsSchema, withoutImpossible, withSolve, type Bests, type Solve } from './records.ts';

export const bests = stored('ubongo.bests', v.pipe(bestsSchema, v.transform(withoutImpossible)), {
  solo: {},
  climb: 0,
  fastest: {},
  solves: [],
});

export function improve(change: Partial<Bests>): void {
  bests.value = { ...bests.value, ...change };
}

export function noteSolve(solve: Solve): void {
  bests.value = withSolve(bests.value, solve);
}
