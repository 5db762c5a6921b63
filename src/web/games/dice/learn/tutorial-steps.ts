// One turn with loaded dice, which shows each rule as it comes up.
import type { Face } from '../../../../games/dice/face.ts';

const roll = (text: string): Face[] => text.split(' ') as Face[];

/** Die by die, as the default dice can show them. */
export const ROLLED = [
  [],
  roll('K11 B8 K13 B1 R5 R6 R7 K9 O5'),
  roll('B7 O7 R12 O9 R5 R6 R7 J K1'),
  roll('B7 O7 R3 R4 R5 R6 R7 R8 R9'),
];

interface LessonStep {
  readonly name: 'roll' | 'run' | 'reroll' | 'group' | 'joker' | 'takeBack' | 'last' | 'bonus';
  /** How many rolls have been made. */
  readonly rolls: number;
  /** The dice that are kept once the step is done. Where it is missing, the step is a press of the button. */
  readonly wanted?: readonly number[];
}

export const STEPS: readonly LessonStep[] = [
  { name: 'roll', rolls: 0 },
  { name: 'run', rolls: 1, wanted: [4, 5, 6] },
  { name: 'reroll', rolls: 1 },
  { name: 'group', rolls: 2, wanted: [0, 1, 4, 5, 6] },
  { name: 'joker', rolls: 2, wanted: [0, 1, 4, 5, 6, 7] },
  { name: 'takeBack', rolls: 2, wanted: [0, 1, 4, 5, 6] },
  { name: 'last', rolls: 2 },
  { name: 'bonus', rolls: 3 },
];
