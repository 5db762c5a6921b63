// What each chapter of Ubongo's path gives once all of its levels are finished. It follows from the stars, and is not stored.
import { CHAPTERS, type Chapter, type Idea } from '../games/ubongo/path/chapters.ts';
import { starsAt, type Bests } from './path.ts';

const PRIZES = {
  placing: { kind: 'face', name: 'chick' },
  turning: { kind: 'tabletop', name: 'picnic' },
  corner: { kind: 'face', name: 'raccoon' },
  bigFirst: { kind: 'tabletop', name: 'meadow' },
  finding: { kind: 'face', name: 'crab' },
  mirror: { kind: 'tabletop', name: 'waves' },
  gaps: { kind: 'face', name: 'koala' },
  sand: { kind: 'tabletop', name: 'dunes' },
  crowd: { kind: 'face', name: 'monkey' },
  takingBack: { kind: 'face', name: 'tiger' },
  box: { kind: 'face', name: 'elephant' },
  four: { kind: 'tabletop', name: 'mosaic' },
  smallLast: { kind: 'face', name: 'unicorn' },
  five: { kind: 'tabletop', name: 'stars' },
  summit: { kind: 'face', name: 'dragon' },
} as const satisfies Record<Idea, { kind: 'face' | 'tabletop'; name: string }>;

export type Prize = (typeof PRIZES)[Idea];

export const prizeOf = ({ idea }: Chapter): Prize => PRIZES[idea];

export const isFinished = ({ levels }: Chapter, bests: Bests): boolean =>
  levels.every((level) => starsAt(bests, level) > 0);

/** The chapters whose prize is of this kind. */
export const chaptersGiving = (kind: Prize['kind']): Chapter[] =>
  CHAPTERS.filter((chapter) => prizeOf(chapter).kind === kind);
