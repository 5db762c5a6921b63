// `tablee/polyomino`: find, count and list the tilings of any board by any polyominoes. See docs/library.md.
export { InputError } from '../notation/input-error.ts';
export { makePuzzle, parsePuzzle, type PuzzleReading, readPuzzle } from '../notation/puzzle-file.ts';
export type { Obstacle } from '../polyomino/obstacle.ts';
export { drawTiling, type Puzzle, type Tiling } from '../polyomino/puzzle.ts';
export type { Progress, Share } from '../polyomino/search.ts';
export { type Cell, cellsOf, type Shape, shapeOf, turn } from '../polyomino/shape.ts';
export { countTilings, countUniqueTilings, findTiling, tilings, whyImpossible } from '../polyomino/solver.ts';
export type { Count, CountOptions, Finding, SearchOptions, UniqueCount } from '../polyomino/solver.ts';
