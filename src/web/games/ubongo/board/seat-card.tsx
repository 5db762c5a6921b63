import type { JSX } from 'preact';
import type { Award } from '../../../../games/ubongo/state.ts';
import type { UbongoView } from '../../../../games/ubongo/view.ts';
import type { Seat } from '../../../../table/game.ts';
import type { Size } from '../../../browser/measure.ts';
import { texts } from '../../../language/texts.ts';
import { CardArt, CardBack } from '../art/card-art.tsx';
import { NoCard } from '../art/card-box.tsx';
import { useSteps, wordKeyStep } from '../mat/key-step.ts';
import { wordCard, wordPlacements } from '../phrases/names.ts';
import css from './seat-card.module.css';

const t = texts('ubongo', 'board');

interface Looks {
  readonly size?: Size;
  readonly isBare?: boolean;
}

/** A card after its round, with the player's own solution, or else one of ours, step by step. */
export function SolvedCard({
  award: { puzzle, solved },
  size,
  isBare,
}: Looks & { award: Award }): JSX.Element {
  const steps = useSteps(solved ? undefined : puzzle);
  const placements = solved?.placements ?? steps!.map(({ placement }) => placement);
  const label = isBare ? undefined : t.solutionLabel({ placements: wordPlacements(placements) });
  return (
    <>
      <CardArt {...{ puzzle, size, isBare, placements, label }} steps={isBare ? undefined : steps} />
      {!solved && !isBare && <b class={css.ribbon}>{t.solution}</b>}
    </>
  );
}

/** Why the first step of that solution unlocks a card that was not solved. */
export function KeyStepNote({ award, class: name }: { award: Award; class?: string }): JSX.Element | null {
  const steps = useSteps(award.solved ? undefined : award.puzzle);
  return steps ? <small class={name}>{wordKeyStep(steps)}</small> : null;
}

/** A seat's card as anyone may see it: its back, its progress or, after the round, its solution. */
export function SeatCard({
  play,
  seat,
  size,
  isBare,
}: Looks & { play: UbongoView; seat: Seat }): JSX.Element {
  const { round, last } = play;
  if (round.phase === 'racing') {
    const { puzzle, held, placed, gaveUpAt } = round.racers[seat]!;
    const label = isBare ? undefined : wordCard(puzzle);
    return (
      <>
        <CardArt {...{ puzzle, size, isBare, held, label }} filled={placed / puzzle.pieces.length} />
        {gaveUpAt !== null && !isBare && <b class={css.ribbon}>{t.givenUp}</b>}
      </>
    );
  }
  if (last && round.phase !== 'ready')
    return <SolvedCard award={last.awards[seat]!} size={size} isBare={isBare} />;
  const colour = round.phase === 'over' ? null : round.drawn[seat];
  return colour ? <CardBack colour={colour} size={size} /> : <NoCard />;
}
