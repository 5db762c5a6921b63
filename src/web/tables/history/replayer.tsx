import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { refuse } from '../../../table/refusal.ts';
import { isEveryRollChecked, viewAt, type Replay } from '../../../table/replay.ts';
import type { TableUi } from '../shared/game-ui.ts';
import { stepOf } from '../../browser/arrow-keys.ts';
import { boxOf } from '../../games/list.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { BackButton, Stage } from '../../ui/screen.tsx';
import { ErrorPage } from '../../ui/error-page.tsx';
import { texts } from '../../language/texts.ts';
import { BoardFrame } from '../shared/board-frame.tsx';
import { useGameColour } from '../shared/game-colour.ts';
import { wordRefusal } from '../shared/refusals.ts';
import css from './replayer.module.css';

const t = texts('history', 'replay');

interface Props {
  readonly replay: Replay;
  readonly ui: TableUi;
  readonly back: string;
  readonly review: string | undefined;
}

/** A record on the game's own board, move by move. */
export function Replayer({ replay, ui, back, review }: Props): JSX.Element {
  const { states, game } = replay;
  useGameColour(boxOf(game.id)?.id);
  const steps = useMemo(
    () => states.flatMap(({ n, lastMove, phase }, i) => (n === lastMove && phase !== 'lobby' ? i : [])),
    [replay],
  );
  const [step, setStep] = useState(0);
  const [isPlaying, setPlaying] = useState(false);
  const last = steps.length - 1;
  useEffect(() => {
    if (!isPlaying || step >= last) return setPlaying(false);
    const took = states[steps[step + 1]!]!.clock.floor - states[steps[step]!]!.clock.floor;
    const timer = setTimeout(
      () => setStep(step + 1),
      Math.min(1400, Math.max(game.simultaneous ? 250 : 900, took)),
    );
    return () => clearTimeout(timer);
  }, [isPlaying, step]);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const by =
        (event.target as Element).closest('input, dialog') || /Up|Down/.test(event.key)
          ? 0
          : stepOf(event)?.x;
      if (by) jump((at) => at + by);
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [last]);
  if (last < 0) return <ErrorPage text={wordRefusal(refuse('not-started'))!} />;

  const view = viewAt(replay, steps[step]);
  function jump(to: (step: number) => number): void {
    setPlaying(false);
    setStep((at) => Math.min(last, Math.max(0, to(at))));
  }
  function toggle(): void {
    if (step === last) setStep(0);
    setPlaying(!isPlaying);
  }
  return (
    <Stage title={t.replay} class={css.replayer}>
      <BoardFrame>
        <ui.Board
          view={view}
          play={view.play}
          mine={[]}
          display="replay"
          controls={<BackButton to={back} />}
          now={() => view.clock.floor}
          move={() => Promise.resolve(refuse('game-over'))}
        />
      </BoardFrame>
      <div class={`paper ${css.transport}`}>
        <Button icon="back" label={t.previous} repeats onClick={() => jump((at) => at - 1)} />
        <Button icon={isPlaying ? 'pause' : 'play'} label={isPlaying ? t.pause : t.play} onClick={toggle} />
        <Button icon="next" label={t.next} repeats onClick={() => jump((at) => at + 1)} />
        <div>
          <input
            type="range"
            aria-label={t.move}
            max={last}
            value={step}
            onInput={({ currentTarget: { valueAsNumber } }) => jump(() => valueAsNumber)}
          />
          <small>
            <Icon name="shield" /> {isEveryRollChecked(replay) ? t.rollsChecked : t.movesChecked}
          </small>
        </div>
        {review && <Button icon="chart" label={t.review} href={review} />}
      </div>
    </Stage>
  );
}
