import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RoundView, TournamentView } from '../../../tournament/view.ts';
import { boxNamed } from '../../games/list.ts';
import { texts } from '../../language/texts.ts';
import { wordRound, wordRoundNumber } from '../shared/phrases.ts';
import { roundsOver } from './entries.ts';
import { RoundStory } from './round-story.tsx';
import css from './past-rounds.module.css';

const t = texts('night-results', 'results');

interface Props {
  readonly view: TournamentView;
  readonly own?: number;
}

/** Its story is drawn only once it is opened, since a figure may start the coach. */
function FoldedRound({ view, own, round }: Props & { round: RoundView }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { Cover } = boxNamed(round.game)!;
  return (
    <details class={css.round} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class="paper">
        <Cover class={css.cover} />
        <span>
          <b>{wordRoundNumber(view, round)}</b> <small>{wordRound(round)}</small>
        </span>
      </summary>
      {isOpen && <RoundStory view={view} round={round} own={own} />}
    </details>
  );
}

/** The rounds that are over, each of which opens on its story. */
export function PastRounds({ view, own }: Props): JSX.Element {
  return (
    <section class="stack">
      <h2>{t.rounds}</h2>
      {roundsOver(view).map((round) => (
        <FoldedRound key={round.key} view={view} own={own} round={round} />
      ))}
    </section>
  );
}
