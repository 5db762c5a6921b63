import type { Grid } from './grid.ts';
import { KERNEL } from './kernel.generated.ts';

/** What assembly/index.ts exports. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly ROWS: WebAssembly.Global;
  clearPoses(width: number): void;
  addKind(pieces: number, poses: number): void;
  addPose(height: number): number;
  indexPoses(): void;
  setUp(isListing: number, smallest: number, index: number, count: number, sharingDepth: number): void;
  start(height: number, sameFrom: number): void;
  advance(steps: number): 0 | 1 | 2;
  tilings(): number;
  fraction(): number;
  poseAt(level: number): number;
  placeAt(level: number): number;
}

/** An instance of the sweep, with its 8 MB. It holds one search at a time. */
export interface Kernel {
  readonly run: Exports;
  /** Hands it the rows for `addPose` or `start`, and gives their number. */
  write(grid: Grid): number;
}

let module: WebAssembly.Module | null | undefined;
let spare: Kernel | undefined;

/** Null where WebAssembly is missing, forbidden or out of memory. */
export function borrowKernel(): Kernel | null {
  const kernel = spare;
  spare = undefined;
  if (kernel || module === null) return kernel ?? null;
  try {
    module ??= new WebAssembly.Module(Uint8Array.from(atob(KERNEL), (byte) => byte.charCodeAt(0)));
    const run = new WebAssembly.Instance(module).exports as unknown as Exports;
    const inbox = new Int32Array(run.memory.buffer, run.ROWS.value as number);
    return {
      run,
      write({ rows }) {
        for (let y = 0; y < rows.length; y++) inbox[y] = rows[y]!;
        return rows.length;
      },
    };
  } catch {
    module ??= null;
    return null;
  }
}

/** Making an instance takes far longer than solving a small puzzle, so one is kept. */
export function returnKernel(kernel: Kernel): void {
  spare = kernel;
}
