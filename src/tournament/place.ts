import type { PlayerId } from '../table/action.ts';
import { entrantOf, isListed, roundInPlay, type TournamentState } from './state.ts';

/** What a tournament is to one player. It is small, so that a round's start reaches a whole room at once. */
export interface Place {
  /** The number of the event that it was read at. */
  readonly n: number;
  /** Their key in the standings, if they are in them. */
  readonly key: number | null;
  /** `out` until they join. */
  readonly status: 'out' | 'in' | 'left' | 'removed';
  /** The code of their table in the round that is in play. Their game may be over. */
  readonly table: string | null;
  /** Their seat at that table. */
  readonly seat?: number;
  /** For the organiser alone, with those whom they have removed. */
  readonly organiser?: { readonly removed: readonly { readonly key: number; readonly name: string }[] };
}

/** Gives a function that finds the place of a player who has these ids. */
export function placesIn(state: TournamentState): (ids: readonly PlayerId[]) => Place {
  const tables = roundInPlay(state)?.tables ?? [];
  const tableOf = new Map(
    tables.flatMap(({ code, seats }) => seats.map(({ owner }, seat) => [owner, { table: code, seat }])),
  );
  const removed = state.entrants.flatMap(({ key, name, status }) =>
    status === 'removed' ? { key, name } : [],
  );
  const byOwner = new Map(state.entrants.map((entrant) => [entrant.owner, entrant]));
  return (ids) => {
    const own = ids.length === 1 ? byOwner.get(ids[0]!) : entrantOf(state, ids);
    const isKnown = own !== undefined && (isListed(own) || own.status === 'removed');
    return {
      n: state.n,
      key: own && isListed(own) ? own.key : null,
      status: isKnown ? own.status : 'out',
      table: null,
      ...(own?.status === 'in' && tableOf.get(own.owner)),
      ...(ids.includes(state.organiser) && { organiser: { removed } }),
    };
  };
}
