import * as v from 'valibot';
import type { Setup } from '../../dice/coach/question.ts';
import { diceSetSchema } from '../../dice/face.ts';
import { stored } from '../shell/stored.ts';

export const scoringSchema = v.object({ preset: v.picklist(['fr', 'en']), lenientNine: v.boolean() });

const schema = v.object({ ...scoringSchema.entries, dice: v.nullable(diceSetSchema) });

/** The rules and dice of the trainer and the daily game. */
export const practice = stored<Setup>('dice-practice', schema, { preset: 'fr', lenientNine: false, dice: null });
