// A level at Ubongo, from a player's times and failures against each card's difficulty.
import * as v from 'valibot';
import { typicalSeconds } from '../../games/ubongo/difficulty.ts';
import { COLOURS, type Colour } from '../../games/ubongo/pieces.ts';
import { paceAt } from '../../games/ubongo/rating.ts';
import { between, countSchema } from '../../validation/schemas.ts';
import { isPossible } from '../bests.ts';
import { kindOf, momentSchema } from '../kind.ts';
import type { Evidence } from './estimate.ts';

const cardSchema = v.object({
  colour: v.picklist(COLOURS),
  pieces: between(1, 28),
  difficulty: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
  /** What the card took or, if it was not solved, less than it would have taken. */
  time: countSchema,
  isSolved: v.boolean(),
});
export type TimedCard = v.InferOutput<typeof cardSchema>;

const cardsSchema = v.object({
  at: momentSchema,
  /** Those that were played in the player's own, unbroken time. */
  cards: v.array(cardSchema),
  /** For a daily race, whose cards are new only the first time. */
  day: v.optional(v.string()),
});
export type Cards = v.InferOutput<typeof cardsSchema>;

/** By the game's id. A device that could not get the game's record has no cards, and gives way to one that could. */
export const CARDS = kindOf({ prefix: 'cards/', schema: cardsSchema, rank: ({ cards }) => cards.length });

export const typicalTime = ({ pieces, difficulty }: Pick<TimedCard, 'pieces' | 'difficulty'>): number =>
  1000 * typicalSeconds({ pieces: Array<number>(pieces), difficulty });

/** The logarithm of the card's time, as a multiple of the typical one. */
const slownessOf = (card: TimedCard): number => Math.log(card.time / typicalTime(card));

/** The logarithm of a time is taken to be logistic, whose long tails forgive a card on which one is stuck. */
const SCALE = 0.25;
/** One game's cards share the form of the day, so however many they are, they weigh no more than so many. */
const MOST_WEIGHT = 12;

const softplus = (x: number): number => Math.max(0, x) + Math.log1p(Math.exp(-Math.abs(x)));

/** The games in order, each with the cards that count. */
function counted(games: ReadonlyMap<string, Cards>): (Cards & { id: string })[] {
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

export function evidenceOfCards(games: ReadonlyMap<string, Cards>): Evidence[] {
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

interface CardKind {
  readonly colour: Colour;
  readonly pieces: number;
  readonly count: number;
  readonly failed: number;
  /** The time that these take for their difficulty, as a multiple of what all the player's cards take. */
  readonly slowness: number;
}

/** The kinds of card that the player has met lately, the costliest first. */
export function cardKindsOf(games: ReadonlyMap<string, Cards>): CardKind[] {
  const recent = counted(games)
    .slice(-RECENT)
    .flatMap(({ cards }) => cards);
  const meanOf = (cards: readonly TimedCard[]): number =>
    cards.reduce((sum, card) => sum + slownessOf(card) + (card.isSolved ? 0 : UNFINISHED), 0) / cards.length;
  const sizes = [...new Set(recent.map(({ pieces }) => pieces))];
  return sizes
    .flatMap((pieces) =>
      COLOURS.flatMap((colour) => {
        const some = recent.filter((card) => card.colour === colour && card.pieces === pieces);
        if (some.length < LEAST_CARDS) return [];
        const failed = some.filter(({ isSolved }) => !isSolved).length;
        return {
          colour,
          pieces,
          count: some.length,
          failed,
          slowness: Math.exp(meanOf(some) - meanOf(recent)),
        };
      }),
    )
    .sort((a, b) => b.slowness - a.slowness);
}
