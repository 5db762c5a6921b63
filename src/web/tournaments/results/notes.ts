import type { Texts } from '../../../i18n/catalogue.ts';
import type { PlayerView, TournamentView } from '../../../tournament/view.ts';
import { isSeatedIn } from '../shared/rounds.ts';

/** What explains a player's total: that they came late, left, or had a handicap. */
export function notesOn(
  { rounds }: TournamentView,
  { key, left, handicap }: PlayerView,
  t: Texts['night-results']['notes'],
): string[] {
  const first = rounds.findIndex((round) => round.phase === 'waiting' || isSeatedIn(round, key));
  return [
    ...(first > 0 ? [t.late({ n: first + 1 })] : []),
    ...(left ? [t.left] : []),
    ...(handicap ? [t.handicap({ steps: handicap })] : []),
  ];
}
