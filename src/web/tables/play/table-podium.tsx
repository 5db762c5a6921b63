import type { JSX } from 'preact';
import { leadOver, meritAt, type Seat } from '../../../table/game.ts';
import type { TableView } from '../../../table/view.ts';
import { texts } from '../../language/texts.ts';
import { Podium, STEPS } from '../shared/podium.tsx';
import { SeatFace } from '../shared/seat-face.tsx';
import { SeatName } from '../shared/seat-name.tsx';
import type { Session } from '../shared/session.ts';

const t = texts('tables', 'results');
const seatTexts = texts('tables', 'seats');

/** The best first. Ties share a rank, and whoever resigned comes last. */
export function ranking({ standing, seats }: TableView): { seat: Seat; rank: number }[] {
  const { scores, winners } = standing!;
  const merits = scores.map((_, seat) =>
    seats[seat]!.resigned && !winners.includes(seat) ? { score: -1 } : meritAt(standing!, seat),
  );
  return [...scores.keys()]
    .sort((a, b) => leadOver(merits[b]!, merits[a]!))
    .map((seat) => ({ seat, rank: 1 + merits.filter((merit) => leadOver(merit, merits[seat]!) > 0).length }));
}

export function TablePodium({ view, ui }: Pick<Session, 'view' | 'ui'>): JSX.Element {
  const { scores } = view.standing!;
  const isAlone = scores.length === 1;
  const places = ranking(view).map(({ seat, rank }, place) => {
    const occupant = view.seats[seat]!;
    return {
      rank,
      isCrowned: rank === 1 && scores[seat]! > 0,
      portrait: <SeatFace seat={occupant} showsLevel={place < STEPS} />,
      name: <SeatName seat={occupant} hasScore hidesFace />,
      score: (
        <>
          {!isAlone && (ui.podiumScore?.(view.play, seat) ?? ui.wordScore(scores[seat]!, view.play))}
          {occupant.resigned && <small aria-hidden>{seatTexts.resigned}</small>}
        </>
      ),
    };
  });
  return <Podium label={t.ranking} places={places} isAlone={isAlone} />;
}
