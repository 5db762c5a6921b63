import * as v from 'valibot';
import { stored } from '../../../../storage/stored.ts';
import { facesSchema, NEW_PAD, noteOfFaces, noteOfPoints, padSchema } from './pad.ts';

const firstNoteSchema = v.union([v.object({ faces: facesSchema }), v.object({ points: v.number() })]);
const firstSchema = v.object({
  ...padSchema.entries,
  players: v.array(v.object({ name: v.string(), notes: v.array(v.nullable(firstNoteSchema)) })),
});

/** Version 1 kept dice without their points, and players without a number. */
function fromFirst(older: unknown): unknown {
  const pad = v.parse(firstSchema, older);
  const players = pad.players.map(({ name, notes }, seat) => ({
    number: seat + 1,
    name,
    notes: notes.map(
      (note) => note && ('faces' in note ? noteOfFaces(note.faces, pad) : noteOfPoints(note.points)),
    ),
  }));
  return { ...pad, players };
}

export const savedPad = stored('dice-pad', padSchema, NEW_PAD, [fromFirst]);
