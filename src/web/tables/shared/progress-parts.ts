// What a game gives its progress page, and the end of each of its games.
import type { ComponentType } from 'preact';
import type { Result } from '../../../progress/result.ts';
import type { Refusal } from '../../../table/refusal.ts';
import type { Replay } from '../../../table/replay.ts';
import type { PersonId } from '../../storage/people.ts';

export interface Best {
  readonly label: string;
  readonly value: string;
  /** The code of the game that set it, if that beat an earlier game. */
  readonly setIn?: string;
}

/** `T` is the value of the fact from which the game's level is measured. */
export interface ProgressParts<T = unknown> {
  /** That value, for a finished game of this box. Without a replay, it is one that says nothing. */
  assess(result: Result, replay: Replay | null): Promise<T | Refusal>;
  /** What the level is measured by, in a sentence or two. */
  basis(): string;
  /** `results` are this game's, oldest first. */
  bests(results: readonly Result[], person: PersonId): Best[];
  /** The present person's commonest mistake, with a button to practise it. It may show nothing. */
  readonly Weakness: ComponentType;
}
