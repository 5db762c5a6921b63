import type { Medal } from '../../../progress/daily.ts';
import type { Figure } from '../shared/figure-list.tsx';

/** How a day went, in words. It is shown and shared, so it holds nothing of the day's cards or dice. */
export interface Feat {
  readonly medal: Medal | null;
  /** The score or the time. */
  readonly result: string;
  readonly figures: readonly Figure[];
}
