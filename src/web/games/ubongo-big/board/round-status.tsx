import type { JSX } from 'preact';
import { FACES } from '../../../../games/ubongo-big/boards.ts';
import { ROUNDS } from '../../../../games/ubongo-big/options.ts';
import type { BigView } from '../../../../games/ubongo-big/state.ts';
import type { Millis } from '../../../../table/game.ts';
import { useTicking } from '../../../browser/ticking.ts';
import { number } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import { DieIcon } from '../art/die-art.tsx';
import { wordDie } from '../phrases/names.ts';
import css from './round-status.module.css';

const t = texts('ubongo-big', 'board');

/** In milliseconds, how long a tumbling die shows each face. */
const TUMBLE = 200;

/** The die, which tumbles until the race starts, and the round's number. */
export function RoundStatus({ play, now }: { play: BigView; now(): Millis }): JSX.Element {
  const { round, last, played, supply } = play;
  const isTumbling = round.phase === 'ready';
  const time = useTicking(now, isTumbling);
  const face = round.phase === 'racing' ? round.face : last?.face;
  const n = Math.min(played + 1, ROUNDS);
  return (
    <span class={css.status}>
      {isTumbling ? (
        <DieIcon class={css.tumbling} face={FACES[Math.floor(time / TUMBLE) % FACES.length]!} />
      ) : (
        face && <DieIcon class={css.landed} face={face} label={wordDie(face)} />
      )}
      {supply && (
        <span role="img" aria-label={t.round({ n, rounds: ROUNDS })}>
          {number(n)}/{number(ROUNDS)}
        </span>
      )}
    </span>
  );
}
