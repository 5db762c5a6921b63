// The score pad's sheet. A turn keeps the points that it was written with, whatever rules are chosen later.
import * as v from 'valibot';
import { DICE, faceSchema, type Face } from '../../../../../games/dice/face.ts';
import { MAX_ROUNDS } from '../../../../../games/dice/options.ts';
import { BONUSES, score, type Scoring } from '../../../../../games/dice/score.ts';
import { between } from '../../../../../validation/schemas.ts';
import type { Column, SheetCell } from '../../sheet/column.ts';

export const MAX_PLAYERS = 8;

export const facesSchema = v.pipe(v.array(faceSchema), v.maxLength(DICE));

const noteSchema = v.object({
  points: between(0, 99),
  bonus: v.nullable(v.picklist(BONUSES)),
  /** Empty where only the points were written. */
  faces: facesSchema,
});

/** What was written for one turn. */
export type Note = v.InferOutput<typeof noteSchema>;

export const noteOfPoints = (points: number): Note => ({ points, bonus: null, faces: [] });

export function noteOfFaces(faces: Face[], scoring: Scoring): Note {
  const { points, bonus } = score(faces, scoring);
  return { points, bonus, faces };
}

const playerSchema = v.object({
  /** As in "Player 3". It stays with the player when another leaves. */
  number: between(1, MAX_PLAYERS),
  name: v.string(),
  notes: v.array(v.nullable(noteSchema)),
});

export const padSchema = v.object({
  preset: v.picklist(['fr', 'en']),
  lenientNine: v.boolean(),
  rounds: between(1, MAX_ROUNDS),
  /** The seat of the first player whose turn was written. */
  starter: between(0, MAX_PLAYERS - 1),
  players: v.pipe(v.array(playerSchema), v.minLength(1), v.maxLength(MAX_PLAYERS)),
});
export type Pad = v.InferOutput<typeof padSchema>;

export const NEW_PAD: Pad = {
  preset: 'fr',
  lenientNine: false,
  rounds: 6,
  starter: 0,
  players: [1, 2].map((number) => ({ number, name: '', notes: [] })),
};

export function columnsOf({ players, rounds }: Pad): Column[] {
  return players.map(({ notes }) => notes.slice(0, rounds).map((note) => note && { ...note, hinted: false }));
}

/** Up to the last round that has a score. */
export function roundsWritten({ players, rounds }: Pad): number {
  return Math.max(...players.map(({ notes }) => notes.slice(0, rounds).findLastIndex(Boolean) + 1));
}

export const isBlank = ({ players }: Pad): boolean => players.every(({ notes }) => !notes.some(Boolean));

export function withNote(pad: Pad, { seat, round }: SheetCell, note: Note | null): Pad {
  const player = pad.players[seat]!;
  const length = Math.max(player.notes.length, round + 1);
  const notes = Array.from({ length }, (_, i) => (i === round ? note : (player.notes[i] ?? null)));
  const starter = isBlank(pad) ? seat : pad.starter;
  return { ...pad, starter, players: pad.players.with(seat, { ...player, notes }) };
}

export function withoutScores(pad: Pad): Pad {
  return { ...pad, starter: 0, players: pad.players.map((player) => ({ ...player, notes: [] })) };
}

export function withNewPlayer(pad: Pad): Pad {
  let number = 1;
  while (pad.players.some((player) => player.number === number)) number++;
  return { ...pad, players: [...pad.players, { number, name: '', notes: [] }] };
}

/** The others keep their order of play. */
export function withoutPlayer(pad: Pad, seat: number): Pad {
  const players = pad.players.toSpliced(seat, 1);
  const starter = pad.starter % pad.players.length;
  return { ...pad, players, starter: (starter > seat ? starter - 1 : starter) % players.length };
}

/** Puts a removed player back in their seat. Null if a newcomer has taken their number. */
export function withPlayerBack(pad: Pad, seat: number, player: Pad['players'][number]): Pad | null {
  if (pad.players.some(({ number }) => number === player.number)) return null;
  const starter = pad.starter + Number(!isBlank(pad) && pad.starter >= seat);
  return { ...pad, starter, players: pad.players.toSpliced(seat, 0, player) };
}

/** The turn to write next, if any is left. */
export function nextCell({ players, rounds, starter }: Pad): SheetCell | null {
  const order = players.map((_, i) => (starter + i) % players.length);
  for (let round = 0; round < rounds; round++) {
    const seat = order.find((seat) => !players[seat]!.notes[round]);
    if (seat !== undefined) return { round, seat };
  }
  return null;
}
