// The path's chapters. A player's stars are kept by a level's number, so a released chapter never changes its length.

const LENGTHS = {
  placing: 8,
  turning: 12,
  corner: 20,
  bigFirst: 20,
  finding: 20,
  mirror: 20,
  gaps: 24,
  sand: 24,
  crowd: 24,
  takingBack: 24,
  box: 28,
  four: 32,
  smallLast: 32,
  five: 36,
  summit: 36,
};

/** What a chapter teaches, which also names it. */
export type Idea = keyof typeof LENGTHS;

export interface Chapter {
  readonly idea: Idea;
  /** From 1. */
  readonly number: number;
  /** The numbers of its levels, which count from 1 along the whole path. */
  readonly levels: readonly number[];
}

export const CHAPTERS: readonly Chapter[] = Object.entries(LENGTHS).map(([idea, length], i, all) => {
  const before = all.slice(0, i).reduce((sum, [, count]) => sum + count, 0);
  return { idea: idea as Idea, number: i + 1, levels: Array.from({ length }, (_, j) => before + j + 1) };
});

export const chapterOf = (level: number): Chapter | undefined =>
  CHAPTERS.find(({ levels }) => levels.includes(level));
