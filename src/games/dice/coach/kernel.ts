import { refuse, type Refusal } from '../../../table/refusal.ts';
import { DICE, SIDES } from '../face.ts';
import { KERNEL } from '../kernel.generated.ts';
import type { Aside } from './aside.ts';
import { BLOCK, placesInBlock, type Sides } from './layout.ts';

/** Why this device cannot run the coach. */
export type Unavailable = Refusal<'no-simd' | 'no-memory'>;

interface Exports {
  count(outcomes: number, dice: number, aside: number, scratch: number, counts: number): void;
  expand(outcomes: number, count: number, worth: number, table: number): void;
  spread(patterns: number, dice: number, outcomes: number): void;
  step(table: number, dice: number, floored: number, scratch: number): void;
  stepPolicy(table: number, dice: number, floored: number, scratch: number): void;
  tally(...args: [number, number, number, number, number, number, number]): void;
}

const SOURCES = ['values', 'outcomes', 'policies'] as const;
const PAGE = 65536;
const KINDS = 16;
const aligned = (bytes: number): number => Math.ceil(bytes / 64) * 64;

// The compiler folds small offsets into its loads on the promise that the first kilobyte is unused.
const WORTH = 1024;
const ROLL = WORTH + 4 * KINDS;
const COUNTS = ROLL + 64;
const SUMS = COUNTS + 4 * KINDS;
const OUTCOMES = SUMS + 8 * BLOCK * 2 ** (DICE - 2);

/** A byte for each roll's outcome, one table of values that is worked in place, and the kernel that works it. */
export class Kernel {
  readonly dice: number;
  readonly bytes: number;
  readonly outcomes: Uint8Array;
  readonly values: Float32Array;
  /** The same table after `stepPolicy`. */
  readonly policies: Uint32Array;
  readonly #module: WebAssembly.Module;
  readonly #run: Exports;
  readonly #buffer: ArrayBuffer;
  readonly #counts: Int32Array;
  readonly #table: number;
  readonly #scratch: number;

  /** Nine dice take 58 MB. Fewer, down to four, are for checking against brute force. */
  static load(dice = DICE): Kernel | Unavailable {
    const binary = Uint8Array.from(atob(KERNEL), (character) => character.charCodeAt(0));
    if (typeof WebAssembly !== 'object' || !WebAssembly.validate(binary)) return refuse('no-simd');
    try {
      return new Kernel(new WebAssembly.Module(binary), dice);
    } catch (error) {
      // A valid module fails to compile only where a policy forbids WebAssembly.
      return refuse(error instanceof WebAssembly.CompileError ? 'no-simd' : 'no-memory');
    }
  }

  private constructor(module: WebAssembly.Module, dice: number) {
    const rolls = SIDES ** dice;
    this.dice = dice;
    this.#module = module;
    this.#table = OUTCOMES + aligned(rolls);
    this.#scratch = this.#table + aligned(4 * rolls);
    // The spare page holds the chunk that `tally` converts, however few the dice.
    const pages = Math.ceil((this.#scratch + (4 * rolls) / 5) / PAGE) + 1;
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    this.#run = new WebAssembly.Instance(module, { env: { memory } }).exports as unknown as Exports;
    this.#buffer = memory.buffer;
    this.bytes = memory.buffer.byteLength;
    this.#counts = new Int32Array(this.#buffer, COUNTS, KINDS);
    this.outcomes = new Uint8Array(this.#buffer, OUTCOMES, rolls);
    this.values = new Float32Array(this.#buffer, this.#table, rolls);
    this.policies = new Uint32Array(this.#buffer, this.#table, rolls);
  }

  /** Another kernel that runs the same compiled code, in memory of its own. */
  twin(dice: number): Kernel {
    return new Kernel(this.#module, dice);
  }

  /**
   * Sets every outcome from patterns, which `draw` writes into a cleared table where dice 2 and up have a seventh
   * side that matches any. They borrow the memory of `values`.
   */
  spread(draw: (patterns: Uint8Array) => void): void {
    draw(new Uint8Array(this.#buffer, this.#table, BLOCK * 7 ** (this.dice - 2)).fill(0));
    this.#run.spread(this.#table, this.dice, OUTCOMES);
  }

  /** Says what each outcome is worth, from 0 up, to `expand` and to the means of `outcomes`. */
  setWorth(worth: readonly number[]): void {
    const planes = new Uint8Array(this.#buffer, WORTH, 4 * KINDS);
    new Uint8Array(Float32Array.from(worth).buffer).forEach((byte, i) => {
      planes[(i % 4) * KINDS + (i >> 2)] = byte;
    });
  }

  expand(): void {
    this.#run.expand(OUTCOMES, this.outcomes.length, WORTH, this.#table);
  }

  /** `asDice` gives the same result by the code for that many dice, so that a small table can check it. */
  step(asDice = this.dice): void {
    this.#run.step(this.#table, this.dice, asDice, this.#scratch);
  }

  stepPolicy(asDice = this.dice): void {
    this.#run.stepPolicy(this.#table, this.dice, asDice, this.#scratch);
  }

  /** How many of the rolls that agree with these dice have each outcome. The next call writes over the answer. */
  count(aside: Aside): Int32Array {
    this.#run.count(OUTCOMES, this.dice, aside, this.#scratch, COUNTS);
    return this.#counts;
  }

  /** For each keep of this roll, the mean of a table over the rolls that can follow. Keep 0 gives the plain mean. */
  means(source: (typeof SOURCES)[number], roll: Sides = Array<number>(this.dice).fill(0)): Float64Array {
    const sums = new Float64Array(this.#buffer, SUMS, BLOCK * 2 ** (this.dice - 2)).fill(0);
    new Uint8Array(this.#buffer, ROLL).set(roll);
    const table = source === 'outcomes' ? OUTCOMES : this.#table;
    this.#run.tally(table, SOURCES.indexOf(source), this.dice, ROLL, WORTH, this.#scratch, SUMS);

    const places = [0, 1, 2, 3].map((keep) =>
      placesInBlock(keep & 1 ? roll[0] : undefined, keep & 2 ? roll[1] : undefined),
    );
    const means = new Float64Array(2 ** this.dice).map((_, keep) =>
      places[keep & 3]!.reduce((sum, place) => sum + sums[(keep >> 2) * BLOCK + place]!, 0),
    );
    // A die that is rolled again may also come back to the side that it showed.
    for (let bit = 4; bit < means.length; bit *= 2) {
      for (let keep = 0; keep < means.length; keep++) if (!(keep & bit)) means[keep]! += means[keep | bit]!;
    }
    return means.map((sum, keep) => {
      let rolls = this.outcomes.length;
      for (let kept = keep; kept > 0; kept &= kept - 1) rolls /= SIDES;
      return sum / rolls;
    });
  }
}
