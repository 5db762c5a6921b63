import { useRef, useState } from 'preact/hooks';
import type { Millis } from '../../../table/game.ts';
import type { TableView } from '../../../table/view.ts';
import { useElapsed } from '../../browser/elapsed.ts';
import type { Session } from '../shared/session.ts';

/** The last move stays on the board for this long before the results. */
export const LAST_MOVE_SHOWN_FOR: Millis = 2200;

/** Such a game has no last move to show, and its board would still ask for one. */
function useCutShort({ phase, seats, stopped }: TableView): boolean {
  const resigned = seats.filter((seat) => seat.resigned).length;
  const whilePlaying = useRef(resigned);
  if (phase !== 'over') whilePlaying.current = resigned;
  return stopped === true || resigned > whilePlaying.current;
}

interface Ending {
  /** The game was not yet over when this page opened it. */
  readonly isFresh: boolean;
  readonly showsBoard: boolean;
  readonly showResults: () => void;
}

/** When the board of a game gives way to what follows it. */
export function useEnding(view: TableView, session: Session | undefined): Ending {
  const isFresh = useRef(view.phase !== 'over').current;
  const hasLastMoveElapsed = useElapsed(view.phase === 'over', LAST_MOVE_SHOWN_FOR);
  const [wantsResults, setWantsResults] = useState(false);
  const isCutShort = useCutShort(view);
  const isLastMoveSeen =
    session?.ui.holdsResults && session.mine.length > 0 ? wantsResults : hasLastMoveElapsed;
  return {
    isFresh,
    showsBoard: isFresh && !isLastMoveSeen && !isCutShort,
    showResults: () => setWantsResults(true),
  };
}
