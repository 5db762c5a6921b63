// Simulated dice players. Each plays each turn in one of five ways, with odds of their own.
import * as v from 'valibot';
import { botMove, tableMove } from '../../src/games/dice/bot.ts';
import { ranked } from '../../src/games/dice/coach/advice.ts';
import { Coach, type RollsLeft } from '../../src/games/dice/coach/coach.ts';
import { diceIn, keepOf, type Keep, type Sides } from '../../src/games/dice/coach/layout.ts';
import { createCoachService } from '../../src/games/dice/coach/service.ts';
import { DEFAULT_DICE, DICE, SIDES } from '../../src/games/dice/face.ts';
import { optionsSchema } from '../../src/games/dice/options.ts';
import type { PlayedTurn } from '../../src/games/dice/played.ts';
import { BOT_RATINGS, ratingAtCost } from '../../src/games/dice/rating.ts';
import { ROLLS, setUp, type DiceState } from '../../src/games/dice/rules.ts';
import { score } from '../../src/games/dice/score.ts';
import { evidenceOfChoices, type Choices } from '../../src/progress/level/dice.ts';
import { levelsFrom } from '../../src/progress/level/estimate.ts';
import { BOT_LEVELS, type BotLevel } from '../../src/table/game.ts';
import { fraction, pick, seededRandom, type Random } from '../../src/table/random.ts';
import { isRefusal } from '../../src/table/refusal.ts';
import type { Simulated, World } from './world.ts';

const OPTIONS = v.parse(optionsSchema, {});
const STOP = 2 ** DICE - 1;

const loaded = Coach.load(DEFAULT_DICE, OPTIONS);
if (isRefusal(loaded)) throw new Error('The coach cannot run here.');
const coach = loaded;
const service = createCoachService();

const facesOf = (sides: Sides) => sides.map((side, die) => DEFAULT_DICE[die]![side]!);
const thrown = (random: Random): Sides => DEFAULT_DICE.map(() => random.below(SIDES));
const after = (sides: Sides, keep: Keep, next: Sides) =>
  sides.map((side, die) => (keep & (1 << die) ? side : next[die]!));
const sum = (values: readonly number[]) => values.reduce((a, b) => a + b, 0);

const solved = new Map<string, Float64Array>();
function valuesOf(sides: Sides, rollsLeft: RollsLeft): Float64Array {
  const key = `${sides.join('')} ${rollsLeft}`;
  if (solved.size > 100) solved.clear();
  if (!solved.has(key)) solved.set(key, coach.keepValues(sides, rollsLeft));
  return solved.get(key)!;
}

function stateAt(sides: Sides, rollsLeft: RollsLeft, botRating?: number): DiceState {
  const turn = { seat: 0, round: 0, rolls: ROLLS - rollsLeft, faces: facesOf(sides), kept: [], hints: [] };
  return {
    ...setUp({ ...OPTIONS, botRating }, { seats: 1, at: 0, maxLag: 0 }),
    turn: { phase: 'rolling', ...turn },
  };
}
const keptBy = (move: ReturnType<typeof botMove>): Keep => (move.type === 'roll' ? keepOf(move.keep) : STOP);

type Way = (sides: Sides, rollsLeft: RollsLeft, random: Random) => Keep;

const WAYS: readonly Way[] = [
  // Perfectly, for points.
  (sides, rollsLeft) => ranked(valuesOf(sides, rollsLeft))[0]!,
  // By rules of thumb.
  (sides, rollsLeft) => keptBy(botMove(stateAt(sides, rollsLeft))),
  // Any of the five best keeps.
  (sides, rollsLeft, random) => ranked(valuesOf(sides, rollsLeft))[random.below(5)]!,
  // The best keep, but for one die.
  (sides, rollsLeft, random) => ranked(valuesOf(sides, rollsLeft))[0]! ^ (1 << random.below(DICE)),
  // Finished melds and nothing else.
  (sides) => keepOf(score(facesOf(sides)).melds.flatMap(({ dice }) => dice)),
];

/** Up to the last choice: the rolls with their keeps, what the turn is then expected to score, and what the choices cost. */
function chosen(way: Way, throws: readonly Sides[], random: Random) {
  const steps: { sides: Sides; keep: Keep }[] = [];
  let [sides, expected, cost] = [throws[0]!, 0, 0];
  for (const rollsLeft of [2, 1] as const) {
    const [keep, values] = [way(sides, rollsLeft, random), valuesOf(sides, rollsLeft)];
    steps.push({ sides, keep });
    expected = values[keep]!;
    cost += Math.max(...values) - expected;
    if (keep === STOP) break;
    sides = after(sides, keep, throws[1]!);
  }
  return { steps, expected, cost };
}
type Chosen = ReturnType<typeof chosen>;

function finished({ steps }: Chosen, random: Random): Pick<PlayedTurn, 'rolls' | 'points'> {
  const { sides, keep } = steps.at(-1)!;
  const all = [
    ...steps.map((step) => step.sides),
    ...(keep === STOP ? [] : [after(sides, keep, thrown(random))]),
  ];
  const rolls = all.map((one, i) => ({ faces: facesOf(one), kept: diceIn(steps[i - 1]?.keep ?? 0) }));
  return { rolls, points: score(rolls.at(-1)!.faces).points };
}

interface Player extends Simulated {
  /** Way by way. */
  readonly odds: readonly number[];
  readonly games: Map<string, Choices>;
}

function wayOf({ odds }: Player, random: Random): number {
  let left = fraction(random);
  return Math.max(
    0,
    odds.findIndex((chance) => (left -= chance) < 0),
  );
}

/**
 * Levels come from games with fresh dice, weighed as the page weighs them. A hundred games each would take hours so,
 * so openskill's games draw their turns from a bank that every way has played on the same dice, with a fresh last roll.
 * A player's strength is their expected score in that bank, so the bank's own luck counts against the level alone.
 */
export function diceWorld(bankSize: number): World<Player> {
  const source = seededRandom('bank');
  const bank = Array.from({ length: bankSize }, () => {
    const throws = [thrown(source), thrown(source)];
    return WAYS.map((way) => chosen(way, throws, source));
  });
  const meansOf = (part: 'expected' | 'cost') =>
    WAYS.map((_, way) => sum(bank.map((turn) => turn[way]![part])) / bankSize);
  const [scores, costs] = [meansOf('expected'), meansOf('cost')];
  console.log(`The five ways lose ${costs.map((cost) => cost.toFixed(2)).join(', ')} points a turn.`);

  return {
    newPlayer(random) {
      const perfect = fraction(random);
      const flaws = WAYS.slice(1).map(() => -Math.log(1 - fraction(random)));
      const odds = [perfect, ...flaws.map((flaw) => ((1 - perfect) * flaw) / sum(flaws))];
      const expecting = (values: number[]) => sum(odds.map((chance, way) => chance * values[way]!));
      return { odds, strength: expecting(scores), rating: ratingAtCost(expecting(costs)), games: new Map() };
    },
    playForLevels(a, b, random) {
      const turns = Array.from({ length: 2 * OPTIONS.rounds }, (_, i): PlayedTurn => {
        const way = WAYS[wayOf(i % 2 === 0 ? a : b, random)]!;
        return {
          seat: i % 2,
          round: i >> 1,
          ...finished(chosen(way, [thrown(random), thrown(random)], random), random),
        };
      });
      function levelOf({ games }: Player, seat: number) {
        const answer = service({ kind: 'assess', options: OPTIONS, seats: 2, turns, seat, notOwn: [] });
        if (isRefusal(answer)) throw new Error(answer.refused);
        games.set(`${games.size}`, { at: games.size, ...answer });
        return levelsFrom(evidenceOfChoices(games)).at(-1);
      }
      return [levelOf(a, 0), levelOf(b, 1)];
    },
    playForScore(a, b, random) {
      const turnOf = (player: Player) => finished(pick(bank, random)[wayOf(player, random)]!, random).points;
      return sum(Array.from({ length: OPTIONS.rounds }, () => turnOf(a) - turnOf(b)));
    },
  };
}

/** The three bots, and bots that are asked to play at a rating, over so many games. */
export function measureBots(games: number): Record<string, object> {
  function measured(level: BotLevel, botRating?: number) {
    const way: Way = (sides, rollsLeft) => {
      const view = stateAt(sides, rollsLeft, botRating);
      return keptBy(
        service({ kind: 'move', game: 'dice', view, seat: 0, level }) ?? tableMove(view, 0, level),
      );
    };
    const random = seededRandom('bots');
    const turns = Array.from({ length: games * OPTIONS.rounds }, () =>
      chosen(way, [thrown(random), thrown(random)], random),
    );
    const cost = sum(turns.map((turn) => turn.cost)) / turns.length;
    return {
      cost: Number(cost.toFixed(3)),
      measured: Math.round(ratingAtCost(cost)),
      shown: botRating ?? BOT_RATINGS[level],
    };
  }
  return Object.fromEntries([
    ...BOT_LEVELS.map((level) => [`Bot ${level}`, measured(level)] as const),
    ...[0, 25, 50, 75].map((rating) => [`A bot at ${rating}`, measured(1, rating)] as const),
  ]);
}
