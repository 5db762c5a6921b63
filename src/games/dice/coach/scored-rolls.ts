import { Cache } from '../../../table/cache.ts';
import type { DiceSet } from '../face.ts';
import type { Scoring } from '../score.ts';
import type { Kernel } from './kernel.ts';
import { scoreAll } from './outcome.ts';

/** Every roll's outcome, for the last few sets of dice. Each takes 10 MB to keep, and a tenth of a second to score. */
export class ScoredRolls {
  readonly #kept: Cache<Uint8Array>;

  constructor(room: number) {
    this.#kept = new Cache(room);
  }

  /** Sets the kernel's outcomes. Editions differ only in what a bonus is worth, so they share theirs. */
  load(kernel: Kernel, dice: DiceSet, scoring: Scoring): void {
    const key = [scoring.lenientNine, ...dice].join(' ');
    const outcomes = this.#kept.get(key);
    if (outcomes) kernel.outcomes.set(outcomes);
    else scoreAll(kernel, dice, scoring);
    if (this.#kept.room > 0) this.#kept.set(key, outcomes ?? kernel.outcomes.slice());
  }
}
