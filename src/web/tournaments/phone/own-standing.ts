import type { PlayerView } from '../../../tournament/view.ts';
import { entriesOf, type Entry } from '../results/entries.ts';
import { wordPlace } from '../shared/phrases.ts';
import { lastRoundOver } from '../shared/rounds.ts';
import type { Night } from '../shared/use-tournament.ts';

export const ownLine = ({ view, place }: Pick<Night, 'view' | 'place'>): PlayerView | undefined =>
  view.standings.find(({ key }) => key === place.key);

/** How the latest round that is over went for the player, if they had a seat in it. */
export function ownResult({ view, place }: Night): Entry | undefined {
  const last = lastRoundOver(view);
  return last && entriesOf(last).find(({ key }) => key === place.key);
}

/** The player's rank and points. Null until they have some. */
export function wordStanding(night: Night): string | null {
  const own = ownLine(night);
  if (!own || !lastRoundOver(night.view)) return null;
  return wordPlace(own, night.view.standings.length);
}
