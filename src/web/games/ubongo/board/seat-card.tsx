import type { JSX } from 'preact';
import type { UbongoView } from '../../../../games/ubongo/view.ts';
import type { Seat } from '../../../../table/game.ts';
import { CardBack } from '../art/card-art.tsx';
import { NoCard } from '../art/card-box.tsx';
import { RacingCard, SolvedCard, type Looks } from '../race/seat-card.tsx';

/** A seat's card as anyone may see it: its back, its progress or, after the round, its solution. */
export function SeatCard({ play, seat, ...looks }: Looks & { play: UbongoView; seat: Seat }): JSX.Element {
  const { round, last } = play;
  if (round.phase === 'racing') return <RacingCard racer={round.racers[seat]!} {...looks} />;
  if (last && round.phase !== 'ready') return <SolvedCard card={last.awards[seat]!} {...looks} />;
  const colour = round.phase === 'over' ? null : round.drawn[seat];
  return colour ? <CardBack colour={colour} size={looks.size} /> : <NoCard />;
}
