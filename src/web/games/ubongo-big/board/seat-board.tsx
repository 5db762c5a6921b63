import type { JSX } from 'preact';
import type { BigView } from '../../../../games/ubongo-big/state.ts';
import type { Seat } from '../../../../table/game.ts';
import { CardBack } from '../../ubongo/art/card-art.tsx';
import { RacingCard, SolvedCard, type Looks } from '../../ubongo/race/seat-card.tsx';

/** The latest race's boards lie face up until the countdown to the next. Alone, there is none. */
export const showsLastRace = ({ round, last, supply }: BigView): boolean =>
  last !== null && (round.phase !== 'ready' || supply === null);

/** A seat's board as anyone may see it: its back, its progress or, after the race, its solution. */
export function SeatBoard({ play, seat, ...looks }: Looks & { play: BigView; seat: Seat }): JSX.Element {
  if (play.round.phase === 'racing') return <RacingCard racer={play.round.racers[seat]!} {...looks} />;
  if (showsLastRace(play)) return <SolvedCard card={play.last!.boards[seat]!} {...looks} />;
  return <CardBack colour="board" size={looks.size} />;
}
