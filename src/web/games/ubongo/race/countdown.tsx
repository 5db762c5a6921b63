import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { COUNTDOWN } from '../../../../games/ubongo/race.ts';
import type { Millis } from '../../../../table/game.ts';
import { cue } from '../../../browser/sound.ts';
import { useTicking } from '../../../browser/ticking.ts';
import css from './countdown.module.css';

/** Three, two, one, on the back of a card. */
export function Countdown({
  revealAt,
  isQuiet,
  now,
}: {
  revealAt: Millis;
  isQuiet?: boolean;
  now(): Millis;
}): JSX.Element {
  const beat = Math.min(3, Math.max(1, Math.ceil((3 * (revealAt - useTicking(now))) / COUNTDOWN)));
  useEffect(() => void (isQuiet || cue('tick')), [beat]);
  return (
    <b key={beat} class={css.countdown}>
      {beat}
    </b>
  );
}
