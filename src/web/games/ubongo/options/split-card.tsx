import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { solutionOf } from '../../../../games/ubongo/card.ts';
import type { SplitCard } from '../../../../games/ubongo/duplicate/highlight.ts';
import { seconds } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import type { HighlightProps } from '../../../tables/shared/game-ui.ts';
import { SeatFace } from '../../../tables/shared/seat-face.tsx';
import { CardArt } from '../art/card-art.tsx';
import { wordPlacements } from '../phrases/names.ts';
import css from './split-card.module.css';

const t = texts('night-results', 'splitCard');

interface Props extends HighlightProps<unknown> {
  /** For a box that has no cards. */
  readonly words?: Pick<typeof t, 'title' | 'none' | 'solution' | 'solved'>;
}

/** The card that split the room, with a solution and whoever was quickest. */
export default function SplitCardFigure({ highlight, players, words = t }: Props): JSX.Element {
  const split = highlight as SplitCard | undefined;
  const solution = useMemo(() => split && solutionOf(split.puzzle), [split]);
  if (!split) return <p class="centred">{words.none}</p>;
  const { card, puzzle, tried, times, quickest } = split;
  const player = players[quickest ?? -1];
  return (
    <figure class={css.figure}>
      <figcaption>{words.title}</figcaption>
      <div class={css.parts}>
        <div class={css.card}>
          <CardArt puzzle={puzzle} placements={solution!} label={wordPlacements(solution!)} />
          <small>{words.solution({ n: card + 1 })}</small>
        </div>
        <div class={css.facts}>
          <b>{words.solved({ solved: times.length, tried })}</b>
          <span class={css.share} style={{ '--share': times.length / tried }} />
          {times.length > 0 && (
            <p class={css.quickest}>
              {player && <SeatFace seat={player} />}
              <span>
                <small>{t.quickest}</small>
                {player && <bdi>{player.name}</bdi>}
              </span>
              <b>{seconds(times[0]!)}</b>
            </p>
          )}
          {times.length > 1 && <small>{t.slowest({ time: seconds(times.at(-1)!) })}</small>}
        </div>
      </div>
    </figure>
  );
}
