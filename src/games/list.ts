import { dice, type DiceTypes } from './dice/game.ts';
import type { Game } from '../table/game.ts';
import { bigDuplicate } from './ubongo-big/duplicate.ts';
import { ubongoBig, type UbongoBigTypes } from './ubongo-big/game.ts';
import type { Side as BigSide } from './ubongo-big/side.ts';
import type { Side } from './ubongo/side.ts';
import { climb } from './ubongo/climb/game.ts';
import { daily } from './ubongo/daily/game.ts';
import { duplicate } from './ubongo/duplicate/game.ts';
import type { DuplicateTypes } from './ubongo/duplicate/trial.ts';
import { ubongo, type UbongoTypes } from './ubongo/game.ts';

/** Each hosted game's types, by its id. */
export interface Games {
  ubongo: UbongoTypes;
  dice: DiceTypes;
  'ubongo-big': UbongoBigTypes;
}
export type GameId = keyof Games;

/** The same for what a tournament's tables may play. */
export interface TournamentGames extends Games {
  'ubongo-duplicate': DuplicateTypes<Side>;
  'ubongo-big-duplicate': DuplicateTypes<BigSide>;
}

/** The games that a server hosts. Each has a box on the home page. */
export const GAMES: readonly Game[] = [ubongo, dice, ubongoBig];

/** Every game that has records: those above, and the modes that only the player's device or a tournament opens. */
export const ALL_GAMES: readonly Game[] = [...GAMES, daily, climb, duplicate, bigDuplicate];

export function gameNamed(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}

export function gameOrModeNamed(id: string): Game | undefined {
  return ALL_GAMES.find((game) => game.id === id);
}
