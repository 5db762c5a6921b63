// A player's best solo runs at the big box, which follow from their results.
import * as v from 'valibot';
import { optionsSchema, sandTime } from '../games/ubongo-big/options.ts';
import { PIECES_PER_SIDE, type Side } from '../games/ubongo-big/side.ts';
import { sideOf } from '../games/ubongo/options.ts';
import type { Millis } from '../table/game.ts';
import { isPossible } from './bests.ts';
import type { Result } from './result.ts';

interface Run {
  readonly side: Side;
  readonly sand: Millis;
  readonly boards: number;
  /** The code of the game that set it, if that beat an earlier run. */
  readonly setIn?: string;
}

/** For each side and length of sand, the most boards solved with no pause. `results` are the big box's, oldest first. */
export function bestBigRuns(results: readonly Result[]): Run[] {
  const best = new Map<string, Run>();
  for (const { code, options, seats, notOwn } of results) {
    const parsed = v.safeParse(optionsSchema, options);
    if (!parsed.success || seats.length > 1 || notOwn.length > 0) continue;
    const side = sideOf(parsed.output, 0);
    const [sand, boards] = [sandTime(parsed.output, 1), seats[0]!.score];
    if (sand === null || !isPossible(boards * PIECES_PER_SIDE[side], sand)) continue;
    const before = best.get(`${side}/${sand}`);
    if (boards > (before?.boards ?? 0))
      best.set(`${side}/${sand}`, { side, sand, boards, ...(before && { setIn: code }) });
  }
  return [...best.values()];
}
