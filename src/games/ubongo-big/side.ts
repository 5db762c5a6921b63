export const SIDES = ['easy', 'hard'] as const;
export type Side = (typeof SIDES)[number];

export const PIECES_PER_SIDE: Readonly<Record<Side, number>> = { easy: 3, hard: 4 };
