// The lessons of the dice path. Stars are stored by a lesson's number, so neither the order nor a roll ever changes.
// No answer is written here: the scorer and the coach work each one out.
import type { Position, RollsLeft, Setup } from '../coach/question.ts';
import type { Face } from '../face.ts';

/** `spot` asks for the dice that score, `count` for the score, and `keep` for the dice to keep. */
export type Task =
  | { readonly kind: 'spot' | 'count'; readonly faces: readonly Face[] }
  | ({ readonly kind: 'keep' } & Position);

export const LESSON_RULES: Setup = { preset: 'fr', lenientNine: false, dice: null };

const facesIn = (roll: string): Face[] => roll.split(' ') as Face[];
const spot = (roll: string): Task => ({ kind: 'spot', faces: facesIn(roll) });
const count = (roll: string): Task => ({ kind: 'count', faces: facesIn(roll) });
const keep = (roll: string, rollsLeft: RollsLeft, target?: number): Task => ({
  kind: 'keep',
  faces: facesIn(roll),
  rollsLeft,
  target,
});

const TASKS = {
  run: [
    spot('R1 O7 O8 R13 K6 O11 O12 O13 R9'),
    spot('R10 R11 R12 B1 B11 B12 R7 R8 K1'),
    spot('K2 K3 B9 R13 O10 K7 K8 B5 K1'),
  ],
  group: [
    spot('R1 K12 K4 K5 R5 B12 O3 O13 O5'),
    spot('O6 R11 B9 R13 B11 R6 B4 K9 R9'),
    spot('R1 R11 B9 R13 B11 O11 B4 R8 R9'),
  ],
  longerRun: [
    spot('K2 K12 B9 O9 O1 B3 B4 B5 B6'),
    spot('B7 B8 K4 O9 B2 B3 B4 B5 O5'),
    spot('K11 K12 R12 O9 B2 R6 K8 K9 K10'),
  ],
  fullGroup: [
    spot('R1 B8 B9 B1 O1 O11 B13 O13 K1'),
    spot('O6 B8 K13 R13 B11 R6 B13 O13 O5'),
    spot('B7 K12 B9 O9 K6 B3 O12 K9 R9'),
  ],
  lookalikes: [
    spot('R1 O7 O8 B1 K6 B12 B13 O13 K1'),
    spot('R1 R11 K4 O9 B2 B3 B4 K9 B6'),
    spot('R10 R11 K13 B1 O10 B12 B13 R8 K10'),
  ],
  twoMelds: [
    spot('K2 R2 K13 R13 B2 B3 B13 K9 R9'),
    spot('O6 R2 K4 R4 B2 R6 K8 O4 B6'),
    spot('K2 K3 O8 O9 O10 O2 B4 B5 B6'),
  ],
  jokerRun: [
    spot('K11 K12 K4 R4 R5 K7 K8 B5 J'),
    spot('B7 K12 B9 K5 O1 R6 R7 J K1'),
    spot('R10 O7 B9 R4 K6 K7 O12 J B6'),
  ],
  jokerGroup: [
    spot('B7 K12 O8 R4 K6 O2 B4 O13 J'),
    spot('K11 R2 K4 O9 R5 B3 K8 R8 J'),
    spot('K11 R11 R3 B10 K6 O2 B13 O13 J'),
  ],
  jokerBest: [
    spot('K11 K12 K4 R4 O1 O11 K8 K9 J'),
    spot('R10 R2 R12 B10 K6 O11 R7 R8 J'),
    spot('B7 R2 K4 B10 B2 B12 B13 J R9'),
  ],
  share: [
    spot('O6 O7 O8 R4 B2 O11 K8 R8 K10'),
    spot('K11 K12 R12 B1 B11 B12 B13 B5 R9'),
    spot('O6 K3 K4 R13 O1 R6 B4 O4 O5'),
  ],
  countShared: [
    count('B7 R11 K4 K5 K6 O2 B13 B5 O5'),
    count('R10 R11 B9 O9 B11 B12 K8 R8 R9'),
    count('B7 O7 R3 K5 R5 K7 R7 B5 B6'),
  ],
  jokerShared: [
    count('K2 K12 K13 K5 K6 R6 R7 J O5'),
    count('R10 B8 B9 B1 O10 O2 O3 J K10'),
    count('R10 K12 R12 K5 B2 O11 O12 J K10'),
  ],
  twoRuns: [
    count('O6 O7 O8 B1 B2 B3 B4 J B6'),
    count('K11 O7 O8 O9 O10 R6 K8 K9 J'),
    count('K11 B8 B9 B10 B11 B12 K8 K9 K10'),
  ],
  threeGroups: [
    count('B7 O7 K13 B1 O1 K7 B13 J K1'),
    count('R1 K12 O8 B1 O10 B12 O12 J K1'),
    count('K11 R11 K13 K5 R5 O11 B13 J O5'),
  ],
  combination: [
    count('K2 K3 R3 K5 B2 O2 O3 J K1'),
    count('K11 K12 K13 B10 O10 R6 R7 J K10'),
    count('R1 R2 R3 R4 B2 B3 O3 O4 J'),
  ],
  runOfNine: [
    count('B7 B8 B9 B10 B11 B12 B13 J B6'),
    count('O6 B8 O8 O9 O10 O11 O12 J O5'),
    count('O6 O7 O8 O9 O10 O11 O12 O13 J'),
  ],
  freeDie: [
    keep('B7 B8 B9 B10 O10 O11 O12 K9 B6', 1),
    keep('R10 R11 R3 B10 B11 O11 O12 O13 K10', 2),
    keep('O6 R2 R3 R4 R5 O11 O3 O4 O5', 1),
  ],
  stop: [
    keep('B7 B8 B9 B10 R5 R6 R7 R8 B6', 2),
    keep('R10 R2 O8 O9 O10 O11 B13 J R9', 1),
    keep('B7 B8 O8 O9 O10 O11 K8 B5 B6', 1),
  ],
  keepMeld: [
    keep('B7 K3 O8 R13 B11 B3 O3 O13 R9', 1),
    keep('K11 K12 R3 R13 B2 R6 O3 K9 K10', 1),
    keep('K11 O7 O8 O9 B11 B3 O12 B5 O5', 2),
  ],
  keepJoker: [
    keep('K2 B8 R12 R4 B2 K7 B13 J O5', 1),
    keep('K2 R2 K13 R4 O10 K7 B13 J R9', 2),
    keep('R10 O7 R3 O9 B11 K7 B4 O13 J', 1),
  ],
  keepPair: [
    keep('K11 K12 R12 K5 K6 K7 O3 B5 K1', 1),
    keep('K2 B8 R3 B10 O10 B3 R7 O4 K10', 1),
    keep('K2 O7 O8 B1 B11 R6 R7 R8 B6', 2),
  ],
  cross: [
    keep('K2 K12 O8 R13 O10 O11 O12 O4 O5', 1),
    keep('R10 R2 O8 K5 B2 B3 B4 O13 O5', 1),
    keep('K2 K12 O8 K5 B2 O11 O12 O13 B6', 2),
  ],
  letGo: [
    keep('O6 K12 R12 B10 R5 R6 R7 K9 K1', 1),
    keep('B7 K12 R3 R4 O10 O11 O12 B5 R9', 1),
    keep('K11 K3 R3 K5 B11 B12 B13 O4 B6', 1),
  ],
  outOfReach: [
    keep('K11 R11 B9 K5 K6 K7 B4 O13 O5', 1),
    keep('O6 K3 K4 K5 K6 O11 B13 O13 K1', 1),
    keep('K2 R2 R12 R13 O10 O11 O12 B5 K1', 1),
  ],
  gap: [
    keep('R10 K12 K4 K5 B11 K7 K8 K9 B6', 2),
    keep('B7 B8 R12 R4 B11 O2 B4 O13 B6', 1),
    keep('R10 R11 K4 B1 R5 B12 R7 B5 R9', 2),
  ],
  rollsLeft: [
    keep('O6 K3 R3 B10 K6 K7 R7 R8 B6', 2),
    keep('K2 O7 O8 O9 B2 B3 O3 J O5', 1),
    keep('B7 R2 R3 R13 B2 R6 O3 B5 B6', 2),
  ],
  breakUp: [
    keep('R1 R2 R3 K5 R5 O2 O3 B5 B6', 2),
    keep('B7 K3 K4 K5 K6 R6 O3 B5 O5', 2),
    keep('R1 O7 O8 B1 B11 O2 R7 J K1', 2),
  ],
  playSafe: [
    keep('O6 B8 B9 B10 K6 O2 O3 O13 O5', 1, 6),
    keep('B7 B8 R3 K5 R5 B3 K8 J J', 1, 7),
    keep('K11 K3 B9 O9 O1 O2 O3 B5 K10', 1, 6),
  ],
  gamble: [
    keep('K2 R2 K13 K5 B2 O2 B13 J B6', 1, 15),
    keep('K2 O7 B9 O9 O10 B12 O12 K9 J', 1, 20),
    keep('O6 B8 R12 O9 K6 R6 K8 K9 K10', 1, 15),
  ],
  lastTurn: [
    keep('K2 O7 B9 K5 O10 K7 R7 R8 J', 1, 15),
    keep('K11 K3 R3 B1 O1 O11 O3 J K10', 1, 9),
    keep('R10 R11 R12 R13 B11 O11 O12 O4 R9', 1, 20),
  ],
};

interface Lesson {
  readonly name: keyof typeof TASKS;
  readonly tasks: readonly Task[];
}

export const LESSONS = Object.entries(TASKS).map(([name, tasks]) => ({ name, tasks })) as readonly Lesson[];

export const CHAPTERS = ['melds', 'jokers', 'bonuses', 'keeping', 'gambling'] as const;
export const LESSONS_A_CHAPTER = LESSONS.length / CHAPTERS.length;
