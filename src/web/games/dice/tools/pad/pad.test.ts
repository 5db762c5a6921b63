import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  columnsOf,
  NEW_PAD,
  nextCell,
  noteOfFaces,
  noteOfPoints,
  roundsWritten,
  withNewPlayer,
  withNote,
  withoutPlayer,
} from './pad.ts';

describe('the pad', () => {
  const three = withNewPlayer(NEW_PAD);
  const written = (...cells) =>
    cells.reduce((pad, [round, seat]) => withNote(pad, { round, seat }, noteOfPoints(3)), three);

  it('goes round the table from whoever started', () => {
    expect(nextCell(three)).toEqual({ round: 0, seat: 0 });
    expect(nextCell(written([0, 1]))).toEqual({ round: 0, seat: 2 });
    expect(nextCell(written([0, 1], [0, 2]))).toEqual({ round: 0, seat: 0 });
    expect(nextCell(written([0, 1], [0, 2], [0, 0]))).toEqual({ round: 1, seat: 1 });
  });

  it('leaves a turn its points when the rules change', () => {
    const faces = 'R1 R2 R3 R4 R5 R6 R7 R8 R9'.split(' ');
    const english = {
      ...withNote(NEW_PAD, { seat: 0, round: 0 }, noteOfFaces(faces, NEW_PAD)),
      preset: 'en',
    };
    const pad = withNote(english, { seat: 1, round: 0 }, noteOfFaces(faces, english));
    expect(columnsOf(pad).map(([{ points }]) => points)).toEqual([30, 25]);
  });

  it('counts its rounds up to the last that has a score', () => {
    expect([three, written([0, 1]), written([0, 0], [5, 2])].map(roundsWritten)).toEqual([0, 1, 6]);
  });

  it('keeps the others’ numbers and order of play when a player is removed', () => {
    const orderOf = (pad) => {
      const cell = nextCell(pad);
      return cell ? [pad.players[cell.seat].number, ...orderOf(withNote(pad, cell, noteOfPoints(0)))] : [];
    };
    fc.assert(
      fc.property(fc.integer({ min: 3, max: 8 }), fc.nat(), fc.nat(), (count, first, offset) => {
        let pad = NEW_PAD;
        while (pad.players.length < count) pad = withNewPlayer(pad);
        pad = withNote(pad, { round: 0, seat: first % count }, noteOfPoints(3));
        const gone = (first + 1 + (offset % (count - 1))) % count;
        const left = withoutPlayer(pad, gone);
        expect(orderOf(left)).toEqual(orderOf(pad).filter((number) => number !== gone + 1));
        expect(withNewPlayer(left).players.at(-1).number).toBe(gone + 1);
      }),
      { seed: 1 },
    );
  });
});
