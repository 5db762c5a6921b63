import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { PRIZES, type Bag } from '../../../../games/ubongo-big/bag.ts';
import { BAG_GEMS } from '../../../../games/ubongo-big/gems.ts';
import { list, number } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import { focusIfLost } from '../../ubongo/mat/focus.ts';
import { onTap } from '../../ubongo/mat/tap.ts';
import { BagIcon } from '../art/bag-art.tsx';
import { GemIcon } from '../art/gem-art.tsx';
import { wordGemCount, wordPlace } from '../phrases/names.ts';
import css from './gem-bag.module.css';

const t = texts('ubongo-big', 'bag');

interface Props {
  readonly supply: Bag;
  /** How many of the round's prizes have left the table. */
  readonly prizesGone: number;
  /** Without it, the bag is only to look at. */
  readonly onDraw?: () => void;
}

/** The round's prizes, the bag, and what is in it. It fills its parent. */
export function GemBag({ supply: { bag }, prizesGone, onDraw }: Props): JSX.Element {
  const ref = useRef<HTMLButtonElement>(null);
  useEffect(() => onDraw && focusIfLost(ref.current), [!onDraw]);
  const contents = t.bag({ gems: list(BAG_GEMS.map((gem) => wordGemCount(gem, bag[gem]))) });
  return (
    <div class={css.cloth}>
      <div class={css.list}>
        <small>{t.prizes}</small>
        {PRIZES.map((gem, place) => (
          <span class={css.prize} data-gone={place < prizesGone || undefined}>
            <span data-prize={place}>
              <GemIcon gem={gem} />
            </span>
            {wordPlace(place)}
            <span class="unseen">: {wordGemCount(gem, 1)}</span>
          </span>
        ))}
      </div>
      {onDraw ? (
        <button ref={ref} type="button" class={css.bag} data-bag aria-label={t.draw} {...onTap(onDraw)}>
          <BagIcon />
        </button>
      ) : (
        <span class={css.bag} data-bag>
          <BagIcon />
        </span>
      )}
      <div class={css.list} role="img" aria-label={contents}>
        <small>{t.inBag}</small>
        {BAG_GEMS.map((gem) => (
          <span>
            <GemIcon gem={gem} /> {number(bag[gem])}
          </span>
        ))}
      </div>
    </div>
  );
}
