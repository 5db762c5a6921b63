import { useEffect, useRef } from 'preact/hooks';
import { celebrate } from '../../browser/motion.ts';
import { cue } from '../../browser/sound.ts';
import { lastRoundOver } from '../shared/rounds.ts';
import type { Night } from '../shared/use-tournament.ts';
import { ownResult } from './own-standing.ts';

/** Marks the end of a round that the player had a seat in, with confetti if they beat every rival. */
export function useCheer(night: Night): void {
  const last = lastRoundOver(night.view)?.key;
  const first = useRef(last).current;
  useEffect(() => {
    const result = ownResult(night);
    if (last === first || !result || night.view.phase === 'over') return;
    cue(result.points === 100 ? 'win' : 'score');
    if (result.points === 100) celebrate();
  }, [last]);
}
