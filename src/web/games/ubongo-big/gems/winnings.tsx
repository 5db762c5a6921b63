import type { JSX } from 'preact';
import { countsOf, gemsHeld, meritOfGems } from '../../../../games/ubongo-big/gems.ts';
import type { BigView } from '../../../../games/ubongo-big/state.ts';
import type { Seat } from '../../../../table/game.ts';
import { number } from '../../../language/formats.ts';
import { Icon } from '../../../ui/icon.tsx';
import { BagIcon } from '../art/bag-art.tsx';
import { GemIcon } from '../art/gem-art.tsx';
import { wordGemCount, wordScore } from '../phrases/names.ts';
import css from './winnings.module.css';

/** A seat's score: its largest colour, its points or, alone, its boards. */
export function Winnings({
  play: { supply, won, solved },
  seat,
}: {
  play: BigView;
  seat: Seat;
}): JSX.Element {
  const gems = gemsHeld(won)[seat]!;
  const score = supply ? meritOfGems(gems, supply.rule).score : solved[seat]!;
  const gem = supply?.rule === 'rows' ? countsOf(gems)[0]!.gem : undefined;
  const label = gem && score > 0 ? wordGemCount(gem, score) : wordScore(score, supply?.rule);
  return (
    <span class={css.winnings} role="img" aria-label={label} data-empty={(gem && score === 0) || undefined}>
      {gem ? <GemIcon gem={gem} /> : supply ? <BagIcon /> : <Icon name="check" />}
      <b key={score}>{number(score)}</b>
    </span>
  );
}
