import type { JSX } from 'preact';
import { cue } from '../../../../browser/sound.ts';
import { useTicking } from '../../../../browser/ticking.ts';
import { texts } from '../../../../language/texts.ts';
import { Button } from '../../../../ui/button.tsx';
import { BackButton, Stage } from '../../../../ui/screen.tsx';
import { Hourglass } from '../../art/hourglass.tsx';
import { useWarnings } from '../../layout/sand-timer.tsx';
import { TimerLength } from '../../options/fields.tsx';
import { timer } from './alarm.ts';
import css from './timer.module.css';

const t = texts('ubongo-tools', 'timer');
const alarm = texts('app', 'alarm');

function toggleFullScreen(): Promise<void> {
  return (
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()
  ).catch(() => undefined);
}

interface Props {
  readonly back: string;
  /** Each box keeps a length of its own. */
  readonly seconds: number;
  onLength(seconds: number): void;
}

export function Timer({ back, seconds, onLength }: Props): JSX.Element {
  const { endsAt } = timer.value;
  const now = useTicking(Date.now, endsAt !== null && Date.now() < endsAt);
  const left = endsAt === null ? 1000 * seconds : Math.min(1000 * seconds, Math.max(0, endsAt - now));
  const isRunning = endsAt !== null && left > 0;
  useWarnings(isRunning ? Math.ceil(left / 1000) : null);

  function turn(): void {
    cue(isRunning ? 'drop' : 'go');
    timer.value = { ...timer.value, endsAt: isRunning ? null : Date.now() + 1000 * seconds };
  }

  function setLength(length: number): void {
    onLength(length);
    timer.value = { ...timer.value, endsAt: null };
  }

  return (
    <Stage title={t.title} class={css.timer}>
      <div class={`row spread ${css.buttons}`}>
        <BackButton to={back} />
        {document.fullscreenEnabled && <Button icon="expand" label={t.full} onClick={toggleFullScreen} />}
      </div>
      <div
        key={endsAt}
        class={css.glass}
        data-turning={isRunning || undefined}
        onClick={() => isRunning || turn()}
      >
        <Hourglass left={left / 1000 / seconds} isRunning={isRunning} />
      </div>
      <div class={`stack ${css.panel}`}>
        <b role="timer" class={left === 0 ? `error ${css.timeUp}` : css.count}>
          {left === 0 ? alarm.up : Math.ceil(left / 1000)}
        </b>
        <Button kind="primary" onClick={turn}>
          {isRunning ? t.stop : t.turn}
        </Button>
        <fieldset disabled={isRunning}>
          <TimerLength value={seconds} onChange={setLength} />
        </fieldset>
      </div>
    </Stage>
  );
}
