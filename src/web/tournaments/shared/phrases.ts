// A round and its points, in words.
import type { PlayerView, RoundView, TournamentView } from '../../../tournament/view.ts';
import { titleOf } from '../../games/list.ts';
import { number } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';

const t = texts('night', 'phrases');
const status = texts('night', 'status');

export type RoundPlan = Pick<RoundView, 'game' | 'format' | 'options'>;

/** `Round 2 of 4`. */
export function wordRoundNumber({ rounds }: TournamentView, { key }: RoundView): string {
  return t.round({ n: rounds.findIndex((round) => round.key === key) + 1, count: rounds.length });
}

export const wordFormat = ({ format }: Pick<RoundView, 'format'>): string => t.format({ format });

/** The game and the format. */
export const wordRound = (round: RoundPlan): string => `${titleOf(round.game)} · ${wordFormat(round)}`;

/** What the format means, in a sentence. */
export const explainFormat = ({ format }: Pick<RoundView, 'format'>): string => t.formatNote({ format });

const tenths = (points: number): number => Math.round(points * 10) / 10;

/** The bare number, with a decimal only where there is one. */
export const showPoints = (points: number): string =>
  number(points, Number.isInteger(tenths(points)) ? 0 : 1);

export const wordPoints = (points: number): string =>
  t.points({ count: tenths(points), points: showPoints(points) });

/** `Place 12 of 40 · 150 points`. */
export const wordPlace = ({ rank, points }: PlayerView, count: number): string =>
  `${status.rank({ rank, count })} · ${wordPoints(points)}`;
