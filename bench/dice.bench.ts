// The coach's speed, in copies of its table of 6^9 floats, which makes machines comparable.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { hint } from '../src/games/dice/coach/advice.ts';
import { Coach } from '../src/games/dice/coach/coach.ts';
import { Kernel } from '../src/games/dice/coach/kernel.ts';
import { pointsOfOutcomes, scoreAll } from '../src/games/dice/coach/outcome.ts';
import { DEFAULT_DICE, SIDES } from '../src/games/dice/face.ts';
import { DEFAULT_SCORING } from '../src/games/dice/score.ts';
import { dealtDice } from '../src/games/dice/testing/samples.ts';
import { seededRandom } from '../src/table/random.ts';
import { isRefusal } from '../src/table/refusal.ts';
import { coachMemory } from './dice-memory.ts';

const QUICK = process.argv.includes('--quick');
const SAMPLES = QUICK ? 5 : 21;
const ROUNDS = QUICK ? 2 : 3;

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Milliseconds of CPU. On a busy machine, the clock would charge long work for more waiting than a short copy. */
function spent(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]!;
const sampled = (count: number, take: (i: number) => number) =>
  Array.from({ length: count }, (_, i) => take(i));

/** The same recursion without vectors: the peer. */
function plainStep(table: Float32Array, at: number, size: number, free: number): void {
  if (size === 1) return;
  const slab = size / SIDES;
  for (let i = 0; i < slab; i++) {
    let sum = 0;
    for (let side = 0; side < SIDES; side++) sum += table[at + side * slab + i]!;
    table[free + i] = sum / SIDES;
  }
  plainStep(table, free, slab, free + slab);
  for (let from = at; from < at + size; from += slab) {
    plainStep(table, from, slab, free + slab);
    for (let i = 0; i < slab; i++) table[from + i] = Math.max(table[from + i]!, table[free + i]!);
  }
}

const kernel = Kernel.load();
const coach = Coach.load(DEFAULT_DICE, DEFAULT_SCORING);
if (isRefusal(kernel) || isRefusal(coach)) throw new Error('The coach cannot run here.');
const rolls = kernel.values.length;
const spare = new Float32Array(Math.ceil(1.2 * rolls));
scoreAll(kernel, DEFAULT_DICE, DEFAULT_SCORING);
kernel.setWorth(pointsOfOutcomes(DEFAULT_SCORING));

const copies: number[] = [];
const steps = sampled(SAMPLES, () => {
  kernel.expand();
  copies.push(spent(() => spare.set(kernel.values)));
  return spent(() => kernel.step());
});
const plain = spent(() => plainStep(spare, 0, rolls, rolls));
const scorings = sampled(SAMPLES, (seed) => spent(() => scoreAll(kernel, dealtDice(seed), DEFAULT_SCORING)));

coach.warm();
const random = seededRandom('bench');
const hints = (rollsLeft: 1 | 2) =>
  sampled(10 * SAMPLES, () => {
    const faces = DEFAULT_DICE.map((sides) => sides[random.below(SIDES)]!);
    return spent(() => hint(coach, { faces, rollsLeft }));
  });
const [lastRoll, twoRolls] = [hints(1), hints(2)];

const copy = quantile(copies, 0.5);
const row = (ms: number, target?: number) => ({
  ms: Number(ms.toFixed(1)),
  copies: Number((ms / copy).toFixed(1)),
  ...(target && { target, met: ms / copy <= target }),
});
console.table({
  'Copy of the table': row(copy),
  Step: row(quantile(steps, 0.5), 5),
  'Step in plain JavaScript': row(plain),
  'Scoring all rolls of new dice': row(quantile(scorings, 0.5), 300),
  'Hint, one roll left': row(quantile(lastRoll, 0.5), 8),
  'Hint, two rolls left': row(quantile(twoRolls, 0.5), 8),
  'Hint, two rolls left, 95th centile': row(quantile(twoRolls, 0.95), 8),
});
console.log(`The kernel holds ${(coach.bytes / 1e6).toFixed(0)} MB.`);
console.log(await coachMemory());

const bin = fileURLToPath(new URL('../bin/tablee.js', import.meta.url));
const [one, two] = [1, 2].map((threads) => {
  const args = ['dice', 'duel', '--json', '--fresh', '--rounds', `${ROUNDS}`, '--threads', `${threads}`];
  return timed(() => execFileSync(process.execPath, [bin, ...args])) / 1000;
}) as [number, number];
console.log(
  `A duel of ${ROUNDS} rounds: ${one.toFixed(1)} s on one thread, ${two.toFixed(1)} s on two, ` +
    `${(one / two).toFixed(2)} times as fast (target 1.7).`,
);
