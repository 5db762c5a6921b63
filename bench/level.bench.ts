// How well a level orders simulated players of known strength, beside openskill fed their wins. Nobody real is measured.
import { ordinal, rate, rating } from 'openskill';
import type { Level } from '../src/progress/level/estimate.ts';
import { seededRandom, shuffled } from '../src/table/random.ts';
import { diceWorld, measureBots } from './level/dice.ts';
import { ubongoWorld } from './level/ubongo.ts';
import type { World } from './level/world.ts';

const QUICK = process.argv.includes('--quick');
/** Each club has players of its own, who meet only each other. */
const CLUBS = QUICK ? 1 : 5;
const PLAYERS = QUICK ? 10 : 20;
const LEVEL_GAMES = 5;
const WIN_GAMES = 100;
/** With no `tau`, openskill takes strength to be constant, as it is here. */
const PEERS = { openskill: {}, 'openskill with tau 0': { tau: 0 } };

const mean = (values: readonly number[]) => values.reduce((a, b) => a + b) / values.length;

/** The share of pairs that the guesses put in the true order. A tie counts a half. */
function ordered(truths: readonly number[], guesses: readonly number[]): number {
  const pairs = truths.flatMap((_, a) => truths.slice(0, a).map((_, b) => [a, b] as const));
  return mean(
    pairs.map(([a, b]) => (1 + Math.sign((truths[a]! - truths[b]!) * (guesses[a]! - guesses[b]!))) / 2),
  );
}

function playClub(world: World, club: number): Record<string, number> {
  const random = seededRandom(`club ${club}`);
  const players = Array.from({ length: PLAYERS }, () => world.newPlayer(random));
  const truths = players.map(({ strength }) => strength);
  const pairings = () => {
    const order = shuffled([...players.keys()], random);
    return order.flatMap((a, i) => (i % 2 === 0 ? [[a, order[i + 1]!] as const] : []));
  };
  const figures: Record<string, number> = {};

  const levels: (Level | undefined)[] = [];
  for (let game = 1; game <= LEVEL_GAMES; game++) {
    for (const [a, b] of pairings())
      [levels[a], levels[b]] = world.playForLevels(players[a]!, players[b]!, random);
    const guesses = levels.map((level) => level?.rating ?? 50);
    if (game === 1 || game === LEVEL_GAMES) figures[`Level after ${game}`] = ordered(truths, guesses);
  }

  const peers = Object.entries(PEERS).map(([name, options]) => ({
    name,
    options,
    skills: players.map(() => rating()),
  }));
  for (let game = 1; game <= WIN_GAMES; game++) {
    for (const [a, b] of pairings()) {
      const lead = Math.sign(world.playForScore(players[a]!, players[b]!, random));
      for (const { options, skills } of peers) {
        const [first, second] = rate([[skills[a]!], [skills[b]!]], { ...options, score: [lead, -lead] });
        [skills[a], skills[b]] = [first[0], second[0]];
      }
    }
    if (game !== LEVEL_GAMES && game !== WIN_GAMES) continue;
    for (const { name, skills } of peers)
      figures[`${name} after ${game}`] = ordered(
        truths,
        skills.map((skill) => ordinal(skill)),
      );
  }

  const isInRange = (level: Level | undefined, i: number) =>
    level !== undefined && level.low - 0.5 <= players[i]!.rating && players[i]!.rating <= level.high + 0.5;
  figures[`True level within the range shown after ${LEVEL_GAMES}`] = mean(
    levels.map((level, i) => Number(isInRange(level, i))),
  );
  return figures;
}

function report(name: string, world: World): void {
  const clubs = Array.from({ length: CLUBS }, (_, club) => playClub(world, club));
  const over = (row: string) => clubs.map((figures) => 100 * figures[row]!);
  const cells = (values: number[]) => ({
    '%': Number(mean(values).toFixed(1)),
    'worst club': Number(Math.min(...values).toFixed(1)),
    'best club': Number(Math.max(...values).toFixed(1)),
  });
  console.log(`${name}: pairs in the true order, among ${CLUBS} × ${PLAYERS} simulated players.`);
  console.table(Object.fromEntries(Object.keys(clubs[0]!).map((row) => [row, cells(over(row))])));
  const peer = Math.max(...Object.keys(PEERS).map((by) => mean(over(`${by} after ${WIN_GAMES}`))));
  const isMet = mean(over(`Level after ${LEVEL_GAMES}`)) >= peer;
  console.log(
    `The level after ${LEVEL_GAMES} games, at least as good as openskill after ${WIN_GAMES}: ${isMet ? 'met' : 'MISSED'}.\n`,
  );
}

console.log('These are simulations, not measurements of people.\n');
if (!process.argv.includes('--bots')) {
  report('Dice', diceWorld(QUICK ? 100 : 1500));
  report('Ubongo', ubongoWorld());
}
console.log('Dice bots playing alone: the points that they lose in a turn, and the level that this is.');
console.table(measureBots(QUICK ? 5 : 150));
