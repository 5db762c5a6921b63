import { useEffect, useRef } from 'preact/hooks';
import { sandTime, sideOf } from '../../../../games/ubongo/options.ts';
import type { UbongoView } from '../../../../games/ubongo/view.ts';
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
  // The result of a round says how long each card took, and not when it began.
  const starts = useRef(new Map<number, { card: Millis; sand: Millis }>()).current;
  if (play.round.phase === 'racing')
    starts.set(play.played, { card: play.round.since, sand: play.sand!.from });
  useEffect(() => {
    const [seat, start] = [mine[0]!, starts.get(play.played - 1)];
    const award = mine.length === 1 && play.last?.awards[seat];
    if (!award || !award.solved || !start) return;
    const { pieces, difficulty } = award.puzzle;
    const { time } = award.solved;
    if (isOwnTime(seat, start.card, start.card + time))
      noteSolve({ card: `${view.code}/${play.played}`, pieces: pieces.length, difficulty, time });
    const kind = isOwnTime(seat, start.sand, start.card + time) && soloKind(play);
    const { solo } = bests.value;
    const cards = play.won[0]!.length;
    if (kind && cards > (solo[kind]?.cards ?? 0))
      improve({ solo: { ...solo, [kind]: { cards, game: view.code } } });
  }, [play.played]);
}
