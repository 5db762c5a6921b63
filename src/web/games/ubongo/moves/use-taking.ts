import { useEffect, useRef, useState } from 'preact/hooks';
import type { Layout } from '../../../../games/ubongo/card.ts';
import { ALL_PIECES, type PieceId } from '../../../../games/ubongo/pieces.ts';
import { WRONG_PIECE_LOCK } from '../../../../games/ubongo/racer.ts';
import type { Millis, Seat } from '../../../../table/game.ts';
import { useRerender } from '../../../browser/rerender.ts';
import { cue } from '../../../browser/sound.ts';
import { announce } from '../../../browser/toast.ts';
import { texts } from '../../../language/texts.ts';
import { colourOfCard } from '../art/card-art.tsx';
import type { Taking } from '../mat/middle.tsx';
import { kindOf, wordPiece } from '../phrases/names.ts';

const t = texts('ubongo', 'mat');

/**
 * Takes pieces at once on this screen, and puts one back if `send` does not get it into its player's hand.
 * `attempts` go seat by seat, and are empty between cards. `now` is the game's clock, so a pause holds a lock here
 * as it does at the table.
 */
export function useTaking(
  attempts: readonly {
    readonly puzzle: Layout;
    readonly held: readonly PieceId[];
    readonly gaveUpAt?: Millis | null;
  }[],
  mine: readonly Seat[],
  send: (seat: Seat, piece: PieceId) => Promise<unknown>,
  now: () => Millis,
): Taking {
  const [pending, setPending] = useState<readonly PieceId[]>([]);
  const lockedAt = useRef(-Infinity);

  function lockLeft(): Millis {
    const elapsed = now() - lockedAt.current;
    // An outage sets the game's clock back, and ends the lock.
    if (elapsed >= 0 && elapsed < WRONG_PIECE_LOCK) return WRONG_PIECE_LOCK - elapsed;
    lockedAt.current = -Infinity;
    return 0;
  }

  const render = useRerender();
  const shownLock = lockLeft();
  useEffect(() => {
    const timer = shownLock > 0 ? setTimeout(render, Math.max(50, shownLock)) : undefined;
    return () => clearTimeout(timer);
  });

  function take(piece: PieceId): boolean {
    // Round one screen, nobody can tell whose finger it is, but each player has a colour of their own.
    const hasColour = (seat: Seat): boolean => {
      const attempt = attempts[seat];
      return attempt !== undefined && colourOfCard(attempt.puzzle) === ALL_PIECES[piece]!.colour;
    };
    const seat = mine.length === 1 ? mine[0] : mine.find(hasColour);
    const attempt = attempts[seat ?? -1];
    if (seat === undefined || !attempt || typeof attempt.gaveUpAt === 'number' || lockLeft() > 0)
      return false;
    if (attempt.held.length === attempt.puzzle.pieces.length) return false;
    const isRight = attempt.puzzle.pieces.includes(piece);
    cue(isRight ? 'pick' : 'wrong');
    announce(isRight ? t.taken({ piece: wordPiece(piece) }) : t.wrong({ kind: kindOf(attempt.puzzle) }));
    // A wrong piece may be anyone's slip, so it must not lock the player whose colour it has.
    if (!isRight && mine.length > 1) return false;
    const sent = send(seat, piece);
    if (isRight) {
      setPending((old) => [...old, piece]);
      void sent.then(() => setPending((old) => old.filter((other) => other !== piece)));
    } else {
      lockedAt.current = now();
      render();
    }
    return isRight;
  }

  return {
    // The view shows a piece as held a moment before its receipt comes.
    taken: [...new Set([...attempts.flatMap(({ held }) => held), ...pending])],
    isLocked: shownLock > 0,
    take,
  };
}
