// Simulated Ubongo players. They do not follow the level's model: each has their own response to difficulty, their own
// chance of getting stuck, and a form that changes from game to game.
import * as v from 'valibot';
import { destinations, firstOf } from '../../src/games/ubongo/award.ts';
import { makeDeck } from '../../src/games/ubongo/deck.ts';
import { typicalSeconds } from '../../src/games/ubongo/difficulty.ts';
import { optionsSchema, sandTime } from '../../src/games/ubongo/options.ts';
import { ratingAtPace } from '../../src/games/ubongo/rating.ts';
import { levelsFrom } from '../../src/progress/level/estimate.ts';
import { evidenceOfCards, type Cards, type TimedCard } from '../../src/progress/level/ubongo.ts';
import { fraction, pick, shuffled, type Random } from '../../src/table/random.ts';
import type { Simulated, World } from './world.ts';

const SAND = sandTime(v.parse(optionsSchema, { side: 'hard' }), 2)!;
/** Spreads, of the logarithm of a time: between players, between one player's games, and between cards. */
const [TALENT, FORM, CARD] = [0.4, 0.1, 0.35];
const STUCK_FOR = 3;

const normal = (random: Random) =>
  Math.sqrt(-2 * Math.log(1 - fraction(random))) * Math.cos(2 * Math.PI * fraction(random));

interface Player extends Simulated {
  readonly pace: number;
  /** The power of a card's typical time that their own follows. */
  readonly slope: number;
  readonly stuck: number;
  readonly games: Map<string, Cards>;
}

/** Games of two, on the hard side, with its usual sand. A player's strength is the mean logarithm of their times. */
export function ubongoWorld(): World<Player> {
  const decks = ['a', 'b', 'c', 'd'].map((seed) => makeDeck(seed));
  const logs = decks.flat().map(({ hard }) => Math.log(typicalSeconds(hard)));
  const middle = logs.reduce((a, b) => a + b) / logs.length;

  function play(players: readonly Player[], random: Random): TimedCard[][] {
    const deck = shuffled(pick(decks, random), random);
    return players.map(({ pace, slope, stuck }, seat) => {
      const form = FORM * normal(random);
      return deck
        .filter((_, i) => i % 2 === seat)
        .map(({ colour, hard }) => {
          const usual = middle + slope * (Math.log(typicalSeconds(hard)) - middle) + pace + form;
          const time =
            1000 * Math.exp(usual + CARD * normal(random)) * (fraction(random) < stuck ? STUCK_FOR : 1);
          return {
            colour,
            pieces: hard.pieces.length,
            difficulty: hard.difficulty,
            time: Math.min(SAND, time),
            isSolved: time <= SAND,
          };
        });
    });
  }

  return {
    newPlayer(random) {
      const [pace, slope, stuck] = [TALENT * normal(random), 0.5 + fraction(random), 0.15 * fraction(random)];
      const slowness = pace + stuck * Math.log(STUCK_FOR);
      return {
        pace,
        slope,
        stuck,
        strength: -slowness,
        rating: ratingAtPace(Math.exp(slowness)),
        games: new Map(),
      };
    },
    playForLevels(a, b, random) {
      const played = play([a, b], random);
      function levelOf({ games }: Player, seat: number) {
        games.set(`${games.size}`, { at: games.size, cards: played[seat]! });
        return levelsFrom(evidenceOfCards(games)).at(-1);
      }
      return [levelOf(a, 0), levelOf(b, 1)];
    },
    playForScore(a, b, random) {
      const played = play([a, b], random);
      const won = played[0]!.flatMap((_, round) => {
        const times = played.map((cards) => (cards[round]!.isSolved ? cards[round]!.time : null));
        return destinations(
          times.map((time) => time !== null),
          firstOf(times, round % 2),
          'none',
        );
      });
      return won.filter((to) => to === 0).length - won.filter((to) => to === 1).length;
    },
  };
}
