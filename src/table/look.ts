import * as v from 'valibot';
import { wordSchema } from '../validation/schemas.ts';

/** A player's face and colour, by name. A page draws its first of each for a name that it does not know. */
export const lookSchema = v.object({ face: wordSchema(1, 24), colour: wordSchema(1, 24) });
export type Look = v.InferOutput<typeof lookSchema>;
