import { TURNS, type AnyPiece, type PieceId } from '../../../../games/ubongo/pieces.ts';
import { fraction, pick, seededRandom, shuffled } from '../../../../table/random.ts';
import type { Turns } from './arrangement.ts';

export interface ScatteredPiece {
  readonly piece: PieceId;
  readonly turns: Turns;
  /** In degrees. */
  readonly tilt: number;
}

/** The pieces mixed and turned at random. Every device at a table scatters them alike. */
export function scatter(seed: string, pieces: readonly AnyPiece[]): ScatteredPiece[] {
  const random = seededRandom(seed);
  return shuffled(pieces, random).map(({ id }) => ({
    piece: id,
    turns: pick(TURNS, random),
    tilt: 12 * fraction(random) - 6,
  }));
}

export const turnsIn =
  (scattered: readonly ScatteredPiece[]) =>
  (wanted: PieceId): Turns =>
    scattered.find(({ piece }) => piece === wanted)?.turns ?? 0;
