import type { Level } from '../../src/progress/level/estimate.ts';
import type { Random } from '../../src/table/random.ts';

export interface Simulated {
  /** Higher for the truly stronger player. */
  readonly strength: number;
  /** Their true place on the level's scale. */
  readonly rating: number;
}

/** One game's simulated players, and two ways to have them play each other. */
export interface World<Player extends Simulated = Simulated> {
  newPlayer(random: Random): Player;
  /** Gives each one's level after this game. */
  playForLevels(a: Player, b: Player, random: Random): [Level | undefined, Level | undefined];
  /** Gives the first one's lead. */
  playForScore(a: Player, b: Player, random: Random): number;
}
