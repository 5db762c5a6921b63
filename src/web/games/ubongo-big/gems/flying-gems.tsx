import { render } from 'preact';
import type { BigView } from '../../../../games/ubongo-big/state.ts';
import type { Seat } from '../../../../table/game.ts';
import { fly, over } from '../../ubongo/race/flight.ts';
import { GemIcon } from '../art/gem-art.tsx';

/** In pixels, a gem at its largest, while it is held up to be seen. */
const SHOWN_SIZE = 72;

/** Holds up the gems that a seat has just taken, and sends them to its place in the table. */
export function flyGems({ supply, won, last }: BigView, seat: Seat): void {
  const gems = won[seat]!.at(-1)!;
  gems.forEach((gem, i) => {
    const isPrize = i < gems.length - 1;
    const source =
      supply!.rule === 'rows'
        ? `[data-gems-of="${supply!.pawns[seat]}"]`
        : isPrize
          ? `[data-prize="${last!.order.indexOf(seat)}"]`
          : '[data-bag]';
    const element = document.createElement('span');
    element.style.setProperty('--gem-size', `${SHOWN_SIZE}px`);
    render(<GemIcon gem={gem} />, element);
    const aside = supply!.rule === 'rows' ? (i - 0.5) * SHOWN_SIZE : 0;
    const heldUp = (from: DOMRect): Keyframe => ({
      ...over(from, 1),
      translate: `${aside}px ${-SHOWN_SIZE / 3}px`,
    });
    fly(
      element,
      [source, `[data-won-by="${seat}"]`],
      (from, to) => [
        { ...over(from, 0.3), translate: `${aside / 2.5}px 0` },
        { ...heldUp(from), offset: 0.2 },
        { ...heldUp(from), offset: 0.6 },
        { ...over(to, 0.25), translate: '0 0' },
      ],
      { duration: 1250, delay: 80 * i },
    );
  });
}
