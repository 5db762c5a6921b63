import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Millis } from '../../../table/game.ts';
import type { RoundView, TournamentView } from '../../../tournament/view.ts';
import { celebrate } from '../../browser/motion.ts';
import { cue } from '../../browser/sound.ts';
import { texts } from '../../language/texts.ts';
import { STEPS } from '../../tables/shared/podium.tsx';
import { Highlight } from '../results/highlight.tsx';
import { NightPodium } from '../results/night-podium.tsx';
import { wordRound, wordRoundNumber } from '../shared/phrases.ts';
import type { Night } from '../shared/use-tournament.ts';
import { Frame } from './frame.tsx';
import { MovingStandings } from './moving-standings.tsx';
import { UpNext } from './up-next.tsx';
import { useTimeout } from './use-timeout.ts';
import css from './after-round.module.css';

const t = texts('night-results', 'wall');
const standings = texts('night-results', 'standings');

const HIGHLIGHT_TIME: Millis = 14_000;
/** For a figure that has only one sentence to say. */
const AGREEMENT_TIME: Millis = 5000;
const PODIUM_TIME: Millis = 20_000;
const LEADERS_TIME: Millis = 8000;

const highlightTime = ({ format, highlight }: RoundView): Millis =>
  format !== 'duplicate' ? 0 : highlight ? HIGHLIGHT_TIME : AGREEMENT_TIME;

/** How long the room needs to see a round's figure, and who leads after it. */
export const recapTime = (round: RoundView): Millis => highlightTime(round) + LEADERS_TIME;

/** Two with the same total are on different steps, and the room will ask why. */
const isPodiumByTieBreak = ({ standings }: TournamentView): boolean =>
  standings.some(
    ({ rank, points }) =>
      rank <= STEPS && standings.some((other) => other.points === points && other.rank !== rank),
  );

function Timed(props: { time: Millis; onEnd(): void; children: ComponentChildren }): JSX.Element {
  useTimeout(props.time, [], props.onEnd);
  return <>{props.children}</>;
}

function Winners({ view, celebrates }: { view: TournamentView; celebrates: boolean }): JSX.Element {
  useEffect(() => {
    if (!celebrates || !view.standings[0]?.points) return undefined;
    cue('win');
    const bursts = [600, 1500, 2400].map((delay) => setTimeout(celebrate, delay));
    return () => bursts.forEach(clearTimeout);
  }, []);
  return <NightPodium class={css.podium} standings={view.standings} />;
}

interface Props {
  readonly night: Night;
  /** The latest that is over. */
  readonly round: RoundView;
  /** It ended while this screen was on. Otherwise its figure is old news, and comes last. */
  readonly isFresh: boolean;
}

/** In turn, again and again: where the round split the room, the podium once the night is over, and the standings. */
export function AfterRound({ night, round, isFresh }: Props): JSX.Element {
  const { view } = night;
  const isOver = view.phase === 'over';
  const figure = highlightTime(round) > 0 ? (['highlight'] as const) : [];
  const ranking = isOver ? (['podium', 'standings'] as const) : (['standings'] as const);
  const slides = isFresh ? [...figure, ...ranking] : [...ranking, ...figure];
  const [turns, setTurns] = useState(0);
  const slide = slides[turns % slides.length];
  const onEnd = (): void => setTurns(turns + 1);
  const frame = { night, footer: <UpNext night={night} /> };

  if (slide === 'highlight') {
    return (
      <Frame {...frame} game={round.game} title={wordRoundNumber(view, round)} subtitle={wordRound(round)}>
        <Timed key={slide} time={highlightTime(round)} onEnd={onEnd}>
          <Highlight view={view} round={round} class={`paper ${css.highlight}`} />
        </Timed>
      </Frame>
    );
  }
  const after = t.after({ n: view.rounds.indexOf(round) + 1, count: view.rounds.length });
  const subtitle = isOver && isPodiumByTieBreak(view) ? t.tieBreak : after;
  return (
    <Frame {...frame} title={isOver ? t.final : standings.standings} subtitle={subtitle}>
      {slide === 'podium' ? (
        <Timed key={slide} time={PODIUM_TIME} onEnd={onEnd}>
          <Winners view={view} celebrates={turns < slides.length} />
        </Timed>
      ) : (
        // The figure comes next, and its code may still have to be fetched.
        <MovingStandings view={view} onEnd={() => night.status !== 'reconnecting' && onEnd()} />
      )}
    </Frame>
  );
}
