// Apart from the cards, since the first page needs the sides and must not load the solver.

/** The box has the first two. */
export const SIDES = ['easy', 'hard', 'expert', 'master'] as const;
export type Side = (typeof SIDES)[number];

export const PIECES_PER_SIDE: Readonly<Record<Side, number>> = { easy: 2, hard: 3, expert: 4, master: 5 };
