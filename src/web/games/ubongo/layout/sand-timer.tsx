import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Sand } from '../../../../games/ubongo/race.ts';
import type { Millis } from '../../../../table/game.ts';
import { cue } from '../../../browser/sound.ts';
import { useTicking } from '../../../browser/ticking.ts';
import { announce } from '../../../browser/toast.ts';
import { texts } from '../../../language/texts.ts';
import { Hourglass } from '../art/hourglass.tsx';
import { wordSeconds } from '../phrases/names.ts';
import { TimeBar } from './time-bar.tsx';
import css from './sand-timer.module.css';

const t = texts('ubongo', 'sandTimer');

/** Ticks and speaks as the seconds that are left run out. */
export function useWarnings(seconds: number | null, onlyTicks = false): void {
  useEffect(() => {
    if (!seconds) return;
    if (seconds <= 5) cue('tick');
    if (!onlyTicks && (seconds === 10 || seconds === 5)) announce(t.left({ seconds }));
  }, [seconds]);
}

interface Props {
  readonly sand: Sand | null;
  readonly warns: boolean;
  /** In a turn of a few seconds, speech would cut off what the player must hear. */
  readonly onlyTicks?: boolean;
  now(): Millis;
}

/** With no limit, it counts up. */
export function SandTimer({ sand, warns, onlyTicks, now }: Props): JSX.Element {
  const time = useTicking(now, sand !== null);
  const until = sand?.until ?? null;
  const left = until === null ? null : Math.max(0, until - time);
  const seconds = left === null ? null : Math.ceil(left / 1000);
  const share = sand && left !== null ? Math.min(1, left / (until! - sand.from || 1)) : 1;
  useWarnings(warns ? seconds : null, onlyTicks);
  const shown = seconds ?? (sand && Math.max(0, Math.floor((time - sand.from) / 1000)));
  return (
    <div
      class={css.sand}
      role="timer"
      aria-label={t.timer}
      data-urgent={(seconds !== null && seconds <= 5) || undefined}
    >
      <Hourglass left={share} isRunning={Boolean(left)} />
      <b>{shown !== null && wordSeconds(shown)}</b>
      {(left !== null || !sand) && <TimeBar share={share} />}
    </div>
  );
}
