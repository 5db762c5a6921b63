import type { Millis, Seat } from '../../table/game.ts';
import { COLOURS, type Colour } from './pieces.ts';
import type { Racer } from './racer.ts';
import type { UbongoState } from './state.ts';

export interface RacerView extends Pick<
  Racer,
  'colour' | 'puzzle' | 'held' | 'placed' | 'lockedUntil' | 'gaveUpAt'
> {
  readonly finishedAt: Millis | null;
}

export type RoundView =
  | {
      readonly phase: 'drawing';
      readonly next: Seat;
      readonly since: Millis;
      readonly drawn: readonly (Colour | null)[];
    }
  | { readonly phase: 'ready'; readonly revealAt: Millis; readonly drawn: readonly Colour[] }
  | { readonly phase: 'racing'; readonly since: Millis; readonly racers: readonly RacerView[] }
  | { readonly phase: 'over' };

/** The state without what tells cards of one colour apart, and without a solution until the round ends. */
export interface UbongoView extends Omit<UbongoState, 'round' | 'piles' | 'maxLag'> {
  readonly round: RoundView;
  /** The cards left in each. */
  readonly piles: Readonly<Record<Colour, number>>;
}

function roundView({ round }: UbongoState): RoundView {
  switch (round.phase) {
    case 'drawing':
      return { ...round, drawn: round.drawn.map((card) => card?.colour ?? null) };
    case 'ready':
      return { ...round, drawn: round.drawn.map((card) => card.colour) };
    case 'racing': {
      const racers = round.racers.map(({ colour, puzzle, held, placed, lockedUntil, finish, gaveUpAt }) => {
        return { colour, puzzle, held, placed, lockedUntil, finishedAt: finish?.at ?? null, gaveUpAt };
      });
      return { ...round, racers };
    }
    case 'over':
      return round;
  }
}

export function viewOf(state: UbongoState): UbongoView {
  const { options, played, sand, won, discarded, last } = state;
  const { blue, green, red, yellow } = state.piles;
  const piles = { blue: blue.length, green: green.length, red: red.length, yellow: yellow.length };
  return { options, played, round: roundView(state), sand, piles, won, discarded, last };
}

/** The piles that the next player may choose from. */
export function openPiles({ round, piles }: UbongoView): Colour[] {
  if (round.phase !== 'drawing') return [];
  return COLOURS.filter((colour) => piles[colour] > 0 && !round.drawn.includes(colour));
}

export function hasFinished({ round }: UbongoView, seat: Seat): boolean {
  return round.phase === 'racing' && round.racers[seat]!.finishedAt !== null;
}

export function hasGivenUp({ round }: UbongoView, seat: Seat): boolean {
  return round.phase === 'racing' && round.racers[seat]!.gaveUpAt !== null;
}

/** The seat's card is turned over, and neither solved nor given up. */
export function isRacing(view: UbongoView, seat: Seat): boolean {
  return view.round.phase === 'racing' && !hasFinished(view, seat) && !hasGivenUp(view, seat);
}

export function isDrawing({ round }: UbongoView, seat: Seat): boolean {
  return round.phase === 'drawing' && round.next === seat;
}
