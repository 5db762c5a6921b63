import type { JSX } from 'preact';
import type { PieceId } from '../../../../games/ubongo/pieces.ts';
import { hasFinished, hasGivenUp, isRacing, racerAt } from '../../../../games/ubongo/race.ts';
import type { Seat } from '../../../../table/game.ts';
import type { Size } from '../../../browser/measure.ts';
import { CardArt } from '../art/card-art.tsx';
import { countFitting, isSolved, placementsOf, type Arrangement } from '../mat/arrangement.ts';
import { Hand } from '../mat/hand.tsx';
import type { MatRooms } from '../mat/mat.tsx';
import { turnsIn, type ScatteredPiece } from '../mat/scatter.ts';
import { useArrangement } from '../mat/use-arrangement.ts';
import { useReports } from '../moves/use-reports.ts';
import { wordCard } from '../phrases/names.ts';
import type { RaceProps } from './props.ts';

interface Props extends RaceProps {
  readonly seat: Seat;
  readonly scattered: readonly ScatteredPiece[];
  /** Quarter turns clockwise of the seat's mat on the screen. */
  readonly facing?: number;
}

interface OwnRace {
  /** The card's pieces that have been found. */
  readonly held: readonly PieceId[];
  readonly missing: number;
  /** The card is covered here, or the table says so. */
  readonly isFinished: boolean;
  /** The card is in play, and neither finished nor given up. */
  readonly isAtWork: boolean;
  /** Undefined where the player sees no more of their card than anyone. */
  card(size: Size): JSX.Element | undefined;
  hand(rooms: MatRooms): JSX.Element | undefined;
}

/** A race for one seat that is played from this screen: its pieces, and the moves that they lead to. */
export function useOwnRace(props: Props, taken: readonly PieceId[]): OwnRace {
  const { view, play, seat, scattered, facing, move } = props;
  const racer = racerAt(play, seat);
  const puzzle = racer?.puzzle;
  const [arrangement, setArrangement] = useArrangement(
    seat,
    `${view.code}/${play.played}`,
    puzzle,
    turnsIn(scattered),
  );
  const held = puzzle?.pieces.filter((piece) => taken.includes(piece)) ?? [];
  const missing = (puzzle?.pieces.length ?? 0) - held.length;
  const isShown = puzzle !== undefined && !hasGivenUp(play, seat);
  const isCovered = isShown && isSolved(puzzle, arrangement);
  const isFinished = isCovered || hasFinished(play, seat);
  const isAtWork = isShown && !isFinished;

  useReports(isRacing(play, seat) ? racer : undefined, arrangement, (report) => move(seat, report));

  // Only a move takes the seat back from a stand-in, and turning or moving a piece is not always one.
  function arrange(next: Arrangement): void {
    setArrangement(next);
    if (view.seats[seat]!.stalled)
      void move(seat, { type: 'progress', placed: countFitting(puzzle!, arrangement) });
  }

  return {
    held,
    missing,
    isFinished,
    isAtWork,
    card: (size) =>
      isShown ? (
        <CardArt
          {...{ puzzle, size }}
          held={missing > 0 ? held : []}
          placements={isCovered ? placementsOf(arrangement) : []}
          label={wordCard(puzzle)}
        />
      ) : undefined,
    hand: (rooms) =>
      isAtWork && missing === 0 ? (
        <Hand key={play.played} {...{ rooms, puzzle, arrangement, facing }} onChange={arrange} />
      ) : undefined,
  };
}
