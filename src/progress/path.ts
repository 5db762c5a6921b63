// A player's stars on Ubongo's path, and how far those have brought them.
import * as v from 'valibot';
import { between } from '../validation/schemas.ts';
import { kindOf, momentSchema } from './kind.ts';

/** Here, and not counted from the levels, so that the home page need not load them. */
export const LEVEL_COUNT = 360;
export const MOST_STARS = 3;

const bestSchema = v.object({ at: momentSchema, stars: between(1, MOST_STARS) });

/** By a level's number, from 1. */
export type Bests = ReadonlyMap<string, v.InferOutput<typeof bestSchema>>;

export const PATH = kindOf({ prefix: 'path/', schema: bestSchema, rank: ({ stars }) => stars });

/** 0 for a level that has not been finished. */
export const starsAt = (bests: Bests, level: number): number => bests.get(String(level))?.stars ?? 0;

export interface PathState {
  /** The first unfinished level after the one that was finished last, going round. Null once all are done. */
  readonly next: number | null;
  /** How many the path has. */
  readonly levels: number;
  readonly stars: number;
}

export function stateOf(bests: Bests): PathState {
  const all = Array.from({ length: LEVEL_COUNT }, (_, i) => i + 1);
  const finishedAt = (level: number): number => bests.get(String(level))?.at ?? -1;
  const latest = all.reduce((best, level) => (finishedAt(level) > finishedAt(best) ? level : best));
  const left = all.filter((level) => starsAt(bests, level) === 0);
  return {
    next: left.find((level) => level >= latest) ?? left[0] ?? null,
    levels: LEVEL_COUNT,
    stars: all.reduce((sum, level) => sum + starsAt(bests, level), 0),
  };
}
