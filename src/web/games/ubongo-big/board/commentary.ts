import { useEffect, useRef } from 'preact/hooks';
import { isSecondRun } from '../../../../games/ubongo-big/racing.ts';
import { cue } from '../../../browser/sound.ts';
import { announce } from '../../../browser/toast.ts';
import { texts } from '../../../language/texts.ts';
import { commentOnRace } from '../../ubongo/race/commentary.ts';
import { flyGems } from '../gems/flying-gems.tsx';
import { wordDie } from '../phrases/names.ts';
import { chooserOf, wordFinish, wordTake, wordTurn } from '../phrases/turns.ts';
import type { BigProps } from './props.ts';

const t = texts('ubongo-big', 'board');

/** Sounds, words and flying gems for what changed since the last view. */
export function useCommentary(props: BigProps): void {
  const { play, mine, display } = props;
  const previous = useRef(play);
  useEffect(() => {
    const [before, { round, last }] = [previous.current, play];
    previous.current = play;
    const hasMovedOn =
      round.phase === 'taking'
        ? before.round.phase === 'taking' && round.place > before.round.place
        : round.phase === 'scored';
    const taker =
      before.round.phase === 'taking' && before.played === play.played && hasMovedOn
        ? before.round.seat
        : undefined;
    if (taker !== undefined) flyGems(play, taker);
    if (display === 'replay' || before === play) return;
    commentOnRace(before, props, round.phase === 'racing' ? wordDie(round.face) : '');
    if (round.phase === 'ready' && before.round.phase !== 'ready' && !play.sand) cue('roll');
    const reader = mine.length === 1 ? mine[0] : undefined;
    const said: string[] = [];
    if (isSecondRun(play) && !isSecondRun(before)) {
      cue('go');
      said.push(t.secondRun);
    }
    if (last && before.round.phase === 'racing') {
      if (mine.some((seat) => !last.boards[seat]!.solved)) cue('timeUp');
      if (reader !== undefined) said.push(`${wordFinish(play, reader)}.`);
      if (round.phase === 'scored') said.push(wordTurn(props, reader));
    }
    if (taker !== undefined) {
      cue(mine.includes(taker) ? 'bonus' : 'score');
      said.push(wordTake(props, taker, reader));
    }
    const chooser = chooserOf(props);
    if (chooser !== undefined && mine.includes(chooser) && chooser !== chooserOf({ play: before, mine }))
      said.push(wordTurn(props, reader));
    if (said.length > 0) announce(said.join(' '));
  }, [play]);
}
