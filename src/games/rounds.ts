import type { Format, RoundRules } from '../table/round-rules.ts';
import { diceRounds } from './dice/rounds.ts';
import type { GameId } from './list.ts';
import { ubongoBigRounds } from './ubongo-big/rounds.ts';
import { ubongoRounds } from './ubongo/rounds.ts';

const ROUNDS: Readonly<Record<GameId, Readonly<Record<Format, RoundRules>>>> = {
  ubongo: ubongoRounds,
  dice: diceRounds,
  'ubongo-big': ubongoBigRounds,
};

/** How a tournament plays this game. Undefined for a game that it does not know. */
export function roundRules({ game, format }: { game: string; format: Format }): RoundRules | undefined {
  return Object.hasOwn(ROUNDS, game) ? ROUNDS[game as GameId][format] : undefined;
}
