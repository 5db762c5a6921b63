// A level at Ubongo, from a player's times and failures against each card's difficulty.
import * as v from 'valibot';
import { typicalSecondsFor } from '../../games/ubongo/difficulty.ts';
import { COLOURS, type Colour } from '../../games/ubongo/pieces.ts';
import { paceAt } from '../../games/ubongo/rating.ts';
import { between, countSchema } from '../../validation/schemas.ts';
import { isPossible } from '../bests.ts';
import { kindOf, momentSchema } from '../kind.ts';
import type { Evidence } from './estimate.ts';

/** One go at a card, or at a board of the big box. */
export const timingSchema = v.object({
  pieces: between(1, 28),
  difficulty: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
  /** What the card took or, if it was not solved, less than it would have taken. */
  time: countSchema,
  isSolved: v.boolean(),
});
export type Timing = v.InferOutput<typeof timingSchema>;

const cardSchema = v.object({ colour: v.picklist(COLOURS), ...timingSchema.entries });

const cardsSchema = v.object({
  at: momentSchema,
  /** Those that were played in the player's own, unbroken time. */
  cards: v.array(cardSchema),
  /** For a daily race, whose cards are new only the first time. */
  day: v.optional(v.string()),
});
export type Cards = v.InferOutput<typeof cardsSchema>;

/** What one game of either box says of its player. */
type Timings<T extends Timing> = Omit<Cards, 'cards'> & { readonly cards: readonly T[] };

/** By the game's id. A device that could not get the game's record has no cards, and gives way to one that could. */
export const CARDS = kindOf({ prefix: 'cards/', schema: cardsSchema, rank: ({ cards }) => cards.length });

export const typicalTime = ({ pieces, difficulty }: Pick<Timing, 'pieces' | 'difficulty'>): number =>
  1000 * typicalSecondsFor(pieces, difficulty);

/** The logarithm of the card's time, as a multiple of the typical one. */
const slownessOf = (card: Timing): number => Math.log(card.time / typicalTime(card));

/** The logarithm of a time is taken to be logistic, whose long tails forgive a card on which one is stuck. */
const SCALE = 0.25;
/** One game's cards share the form of the day, so however many they are, they weigh no more than so many. */
const MOST_WEIGHT = 12;

const softplus = (x: number): number => Math.max(0, x) + Math.log1p(Math.exp(-Math.abs(x)));

/** The games in order, each with the cards that count. */
function counted<T extends Timing>(games: ReadonlyMap<string, Timings<T>>): (Timings<T> & { id: string })[] {
  const days = new Set<string | undefined>();
  return [...games]
    .sort(([a, first], [b, second]) => first.at - second.at || (a < b ? -1 : 1))
    .flatMap(([id, game]) => {
      if (game.day !== undefined && days.has(game.day)) return [];
      days.add(game.day);
      const cards = game.cards.filter(({ pieces, time }) => isPossible(pieces, time));
      return cards.length > 0 ? { ...game, id, cards } : [];
    });
}

export function evidenceOfCards(games: ReadonlyMap<string, Timings<Timing>>): Evidence[] {
  return counted(games).map(({ id, at, cards }) => {
    const slownesses = cards.map(slownessOf);
    const weight = MOST_WEIGHT / (MOST_WEIGHT + cards.length - 1);
    const logLikelihood = (rating: number): number => {
      const expected = Math.log(paceAt(rating));
      return cards.reduce((sum, { isSolved }, i) => {
        const late = (slownesses[i]! - expected) / SCALE;
        return sum + weight * (isSolved ? late - 2 * softplus(late) : -softplus(late));
      }, 0);
    };
    return { id, at, logLikelihood };
  });
}

const RECENT = 20;
/** A kind of card is judged only after so many. */
const LEAST_CARDS = 3;
/** A failed card is taken to have needed this much longer than it had. */
const UNFINISHED = Math.log(1.5);

/** How a player has lately fared with one kind of card. */
export interface Cost {
  readonly count: number;
  readonly failed: number;
  /** The time that these take for their difficulty, as a multiple of what all the player's cards take. */
  readonly slowness: number;
}

/** Those of these kinds that the player has met lately, the costliest first. */
export function costsOf<T extends Timing, Kind extends object>(
  games: ReadonlyMap<string, Timings<T>>,
  kinds: readonly Kind[],
  isOfKind: (card: T, kind: Kind) => boolean,
): (Kind & Cost)[] {
  const recent = counted(games)
    .slice(-RECENT)
    .flatMap(({ cards }) => cards);
  const meanOf = (cards: readonly Timing[]): number =>
    cards.reduce((sum, card) => sum + slownessOf(card) + (card.isSolved ? 0 : UNFINISHED), 0) / cards.length;
  return kinds
    .flatMap((kind) => {
      const some = recent.filter((card) => isOfKind(card, kind));
      if (some.length < LEAST_CARDS) return [];
      const failed = some.filter(({ isSolved }) => !isSolved).length;
      return [{ ...kind, count: some.length, failed, slowness: Math.exp(meanOf(some) - meanOf(recent)) }];
    })
    .sort((a, b) => b.slowness - a.slowness);
}

/** A kind of card is a colour and a number of pieces. */
export function cardKindsOf(
  games: ReadonlyMap<string, Cards>,
): ({ colour: Colour; pieces: number } & Cost)[] {
  const sizes = new Set([...games.values()].flatMap(({ cards }) => cards.map(({ pieces }) => pieces)));
  const kinds = [...sizes].flatMap((pieces) => COLOURS.map((colour) => ({ colour, pieces })));
  return costsOf(
    games,
    kinds,
    (card, { colour, pieces }) => card.colour === colour && card.pieces === pieces,
  );
}
