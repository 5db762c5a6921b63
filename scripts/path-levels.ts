// Chooses the levels of Ubongo's path, and writes src/games/ubongo/path/levels.json.
// That file is the path: a released level never changes, whatever this script or the grader would give later.
import { writeFileSync } from 'node:fs';
import { solutionOf, type Layout, type Puzzle } from '../src/games/ubongo/card.ts';
import { difficultyOf, typicalSeconds } from '../src/games/ubongo/difficulty.ts';
import { fitsOf, stepsOf } from '../src/games/ubongo/key-step.ts';
import {
  drawOutline,
  fingerprint,
  fringe,
  hasArm,
  isCompact,
  nestles,
  placesOf,
} from '../src/games/ubongo/outline.ts';
import { CHAPTERS, type Chapter, type Idea } from '../src/games/ubongo/path/chapters.ts';
import { areMirrored, falseStart, shutIn, sizeOf } from '../src/games/ubongo/path/traps.ts';
import { COLOURS, PIECES, TURNS, type PieceId } from '../src/games/ubongo/pieces.ts';
import { makePuzzleId } from '../src/games/ubongo/puzzle-id.ts';
import { turn } from '../src/polyomino/shape.ts';
import { pick, seededRandom, shuffled, type Random } from '../src/table/random.ts';

/** Some levels in a row: how many, of how many pieces, and the difficulty of the first and of the last. */
type Stretch = readonly [levels: number, pieces: number, from: number, to: number];

interface Plan {
  readonly stretches: readonly Stretch[];
  /** The pieces in the middle, at the first level and at the last. */
  readonly middle?: readonly [number, number];
  /** The sand, at the first level and at the last, in typical times. */
  readonly sand?: readonly [number, number];
  /** The bot's time, in typical times. */
  readonly bot: number;
  suits?(puzzle: Layout): boolean;
}

const hasOnlyFit = (puzzle: Layout): boolean => stepsOf(puzzle, solutionOf(puzzle)!)[0]!.reason === 'onlyFit';
const placesFor = (puzzle: Layout, piece: PieceId): number => fitsOf({ ...puzzle, pieces: [piece] }).length;
const bySize = ({ pieces }: Layout): PieceId[] => pieces.toSorted((a, b) => sizeOf(b) - sizeOf(a));

function hasTightGiant(puzzle: Layout): boolean {
  const [biggest, next] = bySize(puzzle);
  return sizeOf(biggest!) > sizeOf(next!) && placesFor(puzzle, biggest!) <= 3;
}

// prettier-ignore
const PLANS: Readonly<Record<Idea, Plan>> = {
  placing: { stretches: [[3, 1, 0, 0], [5, 2, 1, 4]], bot: 4 },
  turning: { stretches: [[3, 1, 0, 0], [9, 2, 2, 8]], bot: 3.5 },
  corner: { stretches: [[8, 2, 3, 9], [12, 3, 8, 14]], bot: 3, suits: hasOnlyFit },
  bigFirst: { stretches: [[20, 3, 10, 18]], bot: 2.8, suits: hasTightGiant },
  finding: { stretches: [[12, 2, 4, 12], [8, 3, 11, 16]], middle: [3, 7], bot: 2.8 },
  mirror: { stretches: [[8, 2, 2, 9], [12, 3, 11, 20]], bot: 2.5 },
  gaps: { stretches: [[24, 3, 13, 22]], bot: 2.3, suits: (puzzle) => shutIn(puzzle) !== undefined },
  sand: { stretches: [[10, 2, 8, 14], [14, 3, 14, 20]], sand: [4, 2.4], bot: 2 },
  crowd: { stretches: [[12, 2, 8, 14], [12, 3, 16, 22]], middle: [10, 28], bot: 2.2 },
  takingBack: { stretches: [[24, 3, 21, 28]], bot: 1.8, suits: (puzzle) => falseStart(puzzle) !== undefined },
  box: { stretches: [[8, 2, 9, 14], [20, 3, 21, 26]], middle: [28, 28], sand: [2.6, 1.5], bot: 1.4 },
  four: { stretches: [[32, 4, 27, 38]], bot: 1.4 },
  smallLast: { stretches: [[32, 4, 35, 44]], bot: 1.2, suits: (puzzle) => sizeOf(bySize(puzzle).at(-1)!) === 2 },
  five: { stretches: [[36, 5, 42, 54]], bot: 1.1 },
  summit: { stretches: [[36, 5, 54, 65]], middle: [28, 28], sand: [2, 1.3], bot: 1 },
};

const IDS = PIECES.map(({ id }) => id);
const MIRRORED = IDS.flatMap((a) => IDS.filter((b) => a < b && areMirrored(a, b)).map((b) => [a, b]));
const between = ([from, to]: readonly [number, number], i: number, count: number): number =>
  from + ((to - from) * i) / (count - 1);
const drawing = (piece: PieceId, turns: number): string => turn(PIECES[piece]!.shape, turns).join();

/** No colour has a piece and its mirror image, so the chapter on those mixes colours. */
function drawPieces(idea: Idea, count: number, level: number, random: Random): PieceId[] {
  const twins = idea === 'mirror' ? pick(MIRRORED, random) : [];
  const colour = twins.length > 0 ? PIECES[twins[0]!]!.colour : COLOURS[level % COLOURS.length];
  const own = IDS.filter((id) => PIECES[id]!.colour === colour && !twins.includes(id));
  // A lone piece is worth a level only if it has a shape to match.
  const others = shuffled(count === 1 ? own.filter((id) => sizeOf(id) > 3) : own, random);
  return [...twins, ...others].slice(0, count);
}

/** The pieces side by side, or 0 if one finds no place. */
function join(pieces: readonly PieceId[], random: Random): number {
  let area = 0;
  for (const piece of pieces) {
    const around = fringe(area);
    const places = placesOf(piece, pieces.length < 5 ? 5 : 6).filter(
      (place) => area === 0 || nestles(place, area, around),
    );
    if (places.length === 0) return 0;
    area |= pick(places, random);
  }
  return area;
}

const used = new Set<string>();

/** The longer it looks, the further from the wished difficulty it settles. */
function choose(idea: Idea, count: number, wished: number, level: number): Puzzle {
  const random = seededRandom(`path/${level}`);
  for (let tries = 0; ; tries++) {
    const pieces = drawPieces(idea, count, level, random);
    const area = join(pieces, random);
    // Arms show where a piece goes, which only the easy levels may do.
    if (area === 0 || (count > 1 && !isCompact(area)) || (wished > 18 && hasArm(area))) continue;
    const layout = { board: drawOutline(area), pieces: pieces.toSorted((a, b) => a - b) };
    const key = `${fingerprint(area)} ${count < 3 ? layout.pieces.join() : ''}`;
    if (used.has(key)) continue;
    const difficulty = difficultyOf(layout)!;
    if (Math.abs(difficulty - wished) > 0.5 + tries / 20_000 || PLANS[idea].suits?.(layout) === false)
      continue;
    used.add(key);
    return { ...layout, difficulty };
  }
}

function turnsFor(idea: Idea, puzzle: Layout, random: Random): number[] {
  const solution = solutionOf(puzzle)!;
  return puzzle.pieces.map((piece) => {
    const right = solution.find((placement) => placement.piece === piece)!.turns;
    if (idea === 'placing') return right;
    if (idea !== 'turning') return pick(TURNS, random);
    const wrong = TURNS.filter((turns) => drawing(piece, turns) !== drawing(piece, right));
    return puzzle.pieces.length === 1 ? (right + 3) % 4 : pick(wrong, random);
  });
}

/** The card's pieces, then the rest of their colour, then the other colours. */
function middleFor({ pieces }: Layout, size: number, random: Random): PieceId[] {
  const distance = (id: PieceId): number =>
    pieces.includes(id) ? 0 : PIECES[id]!.colour === PIECES[pieces[0]!]!.colour ? 1 : 2;
  const nearest = shuffled(IDS, random).sort((a, b) => distance(a) - distance(b));
  return nearest.slice(0, size).sort((a, b) => a - b);
}

function goalFor({ sand, bot }: Plan, puzzle: Puzzle, i: number, count: number): string {
  const typical = typicalSeconds(puzzle);
  if (i === count - 1) return `bot ${Math.round(bot * typical)}`;
  if (sand) return `sand ${5 * Math.ceil((between(sand, i, count) * typical) / 5)}`;
  return `tries ${puzzle.pieces.length + Math.ceil(2 ** (puzzle.difficulty / 10))}`;
}

function linesOf({ idea, levels }: Chapter): string[] {
  const plan = PLANS[idea];
  let level = levels[0]!;
  const puzzles = plan.stretches.flatMap(([length, count, ...range]) =>
    Array.from({ length }, (_, i) => choose(idea, count, between(range, i, length), level++)),
  );
  return puzzles.map((puzzle, i) => {
    const random = seededRandom(`path/${levels[i]}/setting`);
    const size = plan.middle ? Math.round(between(plan.middle, i, levels.length)) : 0;
    const middle = middleFor(puzzle, size, random).map((id) => id.toString(36));
    const goal = goalFor(plan, puzzle, i, levels.length);
    return [makePuzzleId(puzzle), turnsFor(idea, puzzle, random).join(''), goal, middle.join('')]
      .join(' ')
      .trim();
  });
}

const file = new URL('../src/games/ubongo/path/levels.json', import.meta.url);
writeFileSync(file, `${JSON.stringify(CHAPTERS.flatMap(linesOf), null, 2)}\n`);
