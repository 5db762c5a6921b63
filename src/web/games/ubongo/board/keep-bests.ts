import { useEffect, useRef } from 'preact/hooks';
import { sandTime, sideOf } from '../../../../games/ubongo/options.ts';
import type { UbongoView } from '../../../../games/ubongo/view.ts';
import { hasFinished } from '../../../../games/ubongo/race.ts';
import { RUNS } from '../../../../progress/bests.ts';
import type { Millis, Seat } from '../../../../table/game.ts';
import { note } from '../../../storage/facts.ts';
import { noteSolve } from '../bests/note-solve.ts';
import { useOwnTime } from '../bests/own-time.ts';
import type { UbongoProps } from './props.ts';

/** Names the kind of solo run that this is, or is null where there are rivals or no sand. */
export function soloKind({ options, won }: UbongoView): string | null {
  const time = sandTime(options, 1);
  return won.length === 1 && time !== null ? `${sideOf(options, 0)}/${time / 1000}` : null;
}

/** Notes the solved cards, and the solo score, of each person who plays on this screen. */
export function useKeptBests({ view, play, mine, personAt }: UbongoProps): void {
  const isOwnTime = useOwnTime(view);
  /** By round. An award says how long each card took, and not when it began. */
  const dealt = useRef(new Map<number, { since: Millis; sandFrom: Millis; wasOwn: Seat[] }>()).current;
  if (play.round.phase === 'racing') {
    const { since } = play.round;
    const before = dealt.get(play.played)?.wasOwn;
    // What happens while a finisher waits for the others does not touch their time.
    const wasOwn = mine.filter(
      (seat) => before?.includes(seat) || (hasFinished(play, seat) && isOwnTime(seat, since)),
    );
    dealt.set(play.played, { since, sandFrom: play.sand!.from, wasOwn });
  }
  useEffect(() => {
    const card = dealt.get(play.played - 1);
    for (const seat of mine) {
      const [award, person] = [play.last?.awards[seat], personAt?.(seat)];
      if (!award?.solved || !card || !person) continue;
      const isOwn = card.wasOwn.includes(seat) || isOwnTime(seat, card.since);
      // A card that a stand-in solved is not the player's at all.
      if (isOwn || !view.seats[seat]!.botPlay)
        noteSolve(`${view.code}/${play.played}`, award.puzzle, isOwn ? award.solved.time : null, person);
      const kind = isOwnTime(seat, card.sandFrom) && soloKind(play);
      if (kind) note(RUNS, view.code, { at: Date.now(), kind, cards: play.won[0]!.length }, { person });
    }
  }, [play.played]);
}
