import type { Millis, Seat } from '../../table/game.ts';
import { COLOURS, type Colour } from './pieces.ts';
import { publicRacer, type PublicRacer } from './race.ts';
import type { UbongoState } from './state.ts';

interface RacerView extends PublicRacer {
  readonly colour: Colour;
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
    case 'racing':
      return {
        ...round,
        racers: round.racers.map((racer) => ({ colour: racer.colour, ...publicRacer(racer) })),
      };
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

export function isDrawing({ round }: UbongoView, seat: Seat): boolean {
  return round.phase === 'drawing' && round.next === seat;
}
