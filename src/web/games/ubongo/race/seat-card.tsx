// A seat's card as anyone may see it.
import type { JSX } from 'preact';
import type { Puzzle } from '../../../../games/ubongo/card.ts';
import type { PublicRacer, Solved } from '../../../../games/ubongo/race.ts';
import type { Size } from '../../../browser/measure.ts';
import { texts } from '../../../language/texts.ts';
import { CardArt } from '../art/card-art.tsx';
import { useSteps, wordKeyStep } from '../mat/key-step.ts';
import { wordCard, wordPlacements } from '../phrases/names.ts';
import css from './seat-card.module.css';

const t = texts('ubongo', 'board');

export interface Looks {
  readonly size?: Size;
  readonly isBare?: boolean;
}

/** A card whose race is over. */
export interface RacedCard {
  readonly puzzle: Puzzle;
  readonly solved: Solved | null;
}

/** How many pieces lie on it, and not where. */
export function RacingCard({ racer, size, isBare }: Looks & { racer: PublicRacer }): JSX.Element {
  const { puzzle, held, placed, gaveUpAt } = racer;
  const label = isBare ? undefined : wordCard(puzzle);
  return (
    <>
      <CardArt {...{ puzzle, size, isBare, held, label }} filled={placed / puzzle.pieces.length} />
      {gaveUpAt !== null && !isBare && <b class={css.ribbon}>{t.givenUp}</b>}
    </>
  );
}

/** With the player's own solution, or else one of ours, step by step. */
export function SolvedCard({
  card: { puzzle, solved },
  size,
  isBare,
}: Looks & { card: RacedCard }): JSX.Element {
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
export function KeyStepNote({ card, class: name }: { card: RacedCard; class?: string }): JSX.Element | null {
  const steps = useSteps(card.solved ? undefined : card.puzzle);
  return steps ? <small class={name}>{wordKeyStep(steps)}</small> : null;
}
