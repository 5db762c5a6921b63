import type { Seat } from '../../table/game.ts';
import type { UbongoOptions } from './options.ts';
import type { Award } from './state.ts';

/** Where each seat's card goes. `first` is the first of the seats that finished in time, if any did. */
export function destinations(
  finished: readonly boolean[],
  first: Seat | null,
  variant: UbongoOptions['variant'],
): Award['to'][] {
  return finished.map((isFinished, seat) => {
    if (first === null) return 'discard';
    if (variant === 'none') return isFinished ? seat : first;
    return seat === first ? seat : variant === 'under' ? 'pile' : 'discard';
  });
}
