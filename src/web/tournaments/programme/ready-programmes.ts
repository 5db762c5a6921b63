import type { Format } from '../../../table/round-rules.ts';
import { inFull } from '../../../tournament/programme.ts';
import type { RoundPlan } from '../shared/phrases.ts';

/** With every other option at its default. */
export const planOf = (game: string, format: Format, options?: object): RoundPlan =>
  inFull({ game, format, options }) as RoundPlan;

export const READY_PROGRAMMES = {
  family: [planOf('ubongo', 'tables'), planOf('dice', 'tables'), planOf('ubongo', 'duplicate')],
  // Nobody waits for a turn, and the teacher knows when it will end.
  class: [
    planOf('ubongo', 'duplicate', { cards: 3 }),
    planOf('dice', 'duplicate'),
    planOf('ubongo', 'duplicate'),
  ],
  club: [
    planOf('dice', 'tables'),
    planOf('ubongo', 'tables', { side: 'hard' }),
    planOf('dice', 'duplicate'),
    planOf('ubongo', 'duplicate', { side: 'hard' }),
    planOf('dice', 'tables'),
    planOf('ubongo', 'tables', { side: 'hard' }),
  ],
};
export type ProgrammeName = keyof typeof READY_PROGRAMMES;
