import { useEffect, useRef } from 'preact/hooks';
import { sandTime, sideOf } from '../../../../games/ubongo/options.ts';
import { hasFinished, type UbongoView } from '../../../../games/ubongo/view.ts';
import type { Millis } from '../../../../table/game.ts';
import { bests, improve, noteSolve } from '../bests/bests.ts';
import { useOwnTime } from '../bests/own-time.ts';
import type { UbongoProps } from './props.ts';

/** Names the kind of solo run that this is, or is null where there are rivals or no sand. */
export function soloKind({ options, won }: UbongoView): string | null {
  const time = sandTime(options, 1);
  return won.length === 1 && time !== null ? `${sideOf(options, 0)}/${time / 1000}` : null;
}

/** Notes the times and the solo score of a player who has this screen to themselves. */
export function useKeptBests({ view, play, mine }: Pick<UbongoProps, 'view' | 'play' | 'mine'>): void {
  const isOwnTime = useOwnTime(view);
  const seat = mine.length === 1 ? mine[0]! : null;
  /** By round. A result says how long each card took, and not when it began. */
  const dealt = useRef(new Map<number, { since: Millis; sandFrom: Millis; wasOwn: boolean }>()).current;
  if (play.round.phase === 'racing' && seat !== null) {
    const { since } = play.round;
    // What happens while a finisher waits for the others does not touch their time.
    const wasOwn = dealt.get(play.played)?.wasOwn || (hasFinished(play, seat) && isOwnTime(seat, since));
    dealt.set(play.played, { since, sandFrom: play.sand!.from, wasOwn });
  }
  useEffect(() => {
    const card = dealt.get(play.played - 1);
    const award = seat !== null && play.last?.awards[seat];
    if (!award || !award.solved || !card) return;
    const { pieces, difficulty } = award.puzzle;
    const { time } = award.solved;
    if (card.wasOwn || isOwnTime(seat, card.since))
      noteSolve({ card: `${view.code}/${play.played}`, pieces: pieces.length, difficulty, time });
    const kind = isOwnTime(seat, card.sandFrom) && soloKind(play);
    const { solo } = bests.value;
    const cards = play.won[0]!.length;
    if (kind && cards > (solo[kind]?.cards ?? 0))
      improve({ solo: { ...solo, [kind]: { cards, game: view.code } } });
  }, [play.played]);
}
