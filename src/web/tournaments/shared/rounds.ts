// Where a games night has got to.
import type { TableProgress } from '../../../protocol/tournament.ts';
import type { RoundView, TournamentView } from '../../../tournament/view.ts';
import type { Night } from './use-tournament.ts';

export const nextRound = ({ rounds }: TournamentView): RoundView | undefined =>
  rounds.find(({ phase }) => phase === 'waiting');

export const lastRoundOver = ({ rounds }: TournamentView): RoundView | undefined =>
  rounds.findLast(({ phase }) => phase === 'over');

export const isSeatedIn = ({ seats }: RoundView, key: number | null): boolean =>
  seats.some((table) => table.some((one) => one === key));

/** Table by table. The server's first word on a round comes a moment after its start. */
export function progressIn(
  { activity }: Pick<Night, 'activity'>,
  round: RoundView,
): readonly TableProgress[] {
  return activity.round === round.key ? activity.tables : round.tables.map(() => ({ percent: 0 }));
}
