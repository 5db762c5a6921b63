import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { solutionOf } from '../../../../games/ubongo/card.ts';
import type { Award } from '../../../../games/ubongo/state.ts';
import type { UbongoView } from '../../../../games/ubongo/view.ts';
import type { Seat } from '../../../../table/game.ts';
import type { Size } from '../../../browser/measure.ts';
import { texts } from '../../../language/texts.ts';
import { CardArt, CardBack } from '../art/card-art.tsx';
import { NoCard } from '../art/card-box.tsx';
import { wordCard, wordPlacements } from '../phrases/names.ts';
import css from './seat-card.module.css';

const t = texts('ubongo', 'board');

interface Looks {
  readonly size?: Size;
  readonly isBare?: boolean;
}

/** A card after its round, with the player's own solution, or else one of ours. */
export function SolvedCard({
  award: { puzzle, solved },
  size,
  isBare,
}: Looks & { award: Award }): JSX.Element {
  const placements = useMemo(
    () => solved?.placements ?? solutionOf(puzzle) ?? [],
    [puzzle.board.join(), solved],
  );
  const label = isBare ? undefined : t.solutionLabel({ placements: wordPlacements(placements) });
  return (
    <>
      <CardArt puzzle={puzzle} size={size} isBare={isBare} placements={placements} label={label} />
      {!solved && !isBare && <b class={css.ribbon}>{t.solution}</b>}
    </>
  );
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
