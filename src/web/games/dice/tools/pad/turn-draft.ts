import * as v from 'valibot';
import type { RollsLeft } from '../../../../../games/dice/coach/question.ts';
import { DICE, type Face } from '../../../../../games/dice/face.ts';
import { MAX_ROUNDS } from '../../../../../games/dice/options.ts';
import { repetition } from '../../../../../notation/faces.ts';
import { InputError } from '../../../../../notation/input-error.ts';
import { makeRoll, parseRoll } from '../../../../../notation/roll.ts';
import { between } from '../../../../../validation/schemas.ts';
import { facesSchema, MAX_PLAYERS } from './pad.ts';

/** The turn that is being entered. Closing its dialog, perhaps by a stray tap, does not lose its dice. */
export const turnDraftSchema = v.nullable(
  v.object({
    /** The player's number less one: the seat that they had before anyone left. */
    seat: between(0, MAX_PLAYERS - 1),
    round: between(0, MAX_ROUNDS - 1),
    isOpen: v.boolean(),
    faces: facesSchema,
    text: v.string(),
    /** The faces that were there before the text was typed. */
    kept: v.optional(facesSchema, []),
    /** The roll that the coach last advised on. */
    asked: v.optional(v.object({ faces: facesSchema, rollsLeft: v.picklist([1, 2]) })),
  }),
);
export type TurnDraft = NonNullable<v.InferOutput<typeof turnDraftSchema>>;

export function withFaces(draft: TurnDraft, faces: readonly Face[]): TurnDraft {
  return { ...draft, faces: [...faces], kept: [...faces], text: '' };
}

/** Typed faces join the kept ones, and count once if they are among them. Nine of either kind need no others. */
export function readTyped({ kept, text }: Pick<TurnDraft, 'kept' | 'text'>): Face[] | InputError {
  if (!text.trim()) return kept;
  try {
    const typed = parseRoll(text);
    if (typed.length === DICE || kept.length === DICE) return typed;
    const faces = [...kept];
    for (const face of typed) if (!repetition(face, faces)) faces.push(face);
    // Reading them as one roll refuses a tenth die.
    return parseRoll(makeRoll(faces));
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** While the text has a fault, as it does in mid-word, the faces stay as they were. */
export function withText(draft: TurnDraft, text: string): TurnDraft {
  const read = readTyped({ ...draft, text });
  return { ...draft, text, faces: read instanceof InputError ? draft.faces : read };
}

/** Other dice than those last asked about come from the next roll. */
export function rollsLeftOf({ faces, asked }: TurnDraft): RollsLeft {
  if (!asked) return 2;
  return makeRoll(asked.faces.toSorted()) === makeRoll(faces.toSorted()) ? asked.rollsLeft : 1;
}
