import * as v from 'valibot';
import { ALL_FACES, DICE, faceSchema, SIDES, type DiceSet, type Face } from '../../../../games/dice/face.ts';
import { OWN_DICE } from '../../../../progress/settings.ts';
import { factsOf, note } from '../../../storage/facts.ts';
import { personal } from '../../../storage/people.ts';
import type { Stored } from '../../../storage/stored.ts';

/** The faces entered so far, die by die. */
export type DiceDraft = readonly (readonly Face[])[];

export const BLANK: DiceDraft = Array.from({ length: DICE }, () => []);

const draftSchema: v.GenericSchema<DiceDraft> = v.pipe(
  v.array(v.pipe(v.array(faceSchema), v.maxLength(SIDES))),
  v.length(DICE),
);

const unfinished = personal('dice-own-draft', v.nullable(draftSchema), null);

/** The dice of the owner's box, which follow the player, and a change to them that is not finished. */
export const ownDice: Stored<{ dice: DiceSet | null; draft: DiceDraft | null }> = {
  get value() {
    return { dice: factsOf(OWN_DICE)?.get('') ?? null, draft: unfinished.value };
  },
  set value({ dice, draft }) {
    if (dice !== this.value.dice) note(OWN_DICE, '', dice);
    unfinished.value = draft;
  },
};

/** The faces of the box that are not among these. */
function facesLeft(used: readonly Face[]): Face[] {
  return used.reduce(
    (left, face) => (left.includes(face) ? left.toSpliced(left.indexOf(face), 1) : left),
    [...ALL_FACES],
  );
}

/** Sets one die’s faces. Once eight dice are whole, the ninth can only have what is left. */
export function withFaces(draft: DiceDraft, die: number, faces: readonly Face[]): DiceDraft {
  const next = draft.with(die, faces);
  const open = [...next.keys()].filter((other) => next[other]!.length < SIDES);
  const [only] = open;
  if (open.length !== 1 || only === die) return next;
  return next.with(only!, [...next[only!]!, ...facesLeft(next.flat())]);
}
