import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PIECES } from '../../../../games/ubongo/pieces.ts';
import { turn } from '../../../../polyomino/shape.ts';
import { pack } from './packing.ts';
import { scatter } from './scatter.ts';

const sizesOf = (seed) =>
  scatter(String(seed), PIECES)
    .map(({ piece, turns }) => turn(PIECES[piece].shape, turns))
    .map((shape) => ({ width: shape[0].length, height: shape.length }))
    .sort((a, b) => b.height - a.height);

it('gives each piece a box of its own, in the room, that holds it and is a fair target', () => {
  const side = fc.integer({ min: 150, max: 900 });
  const holds = (seed, width, height) => {
    const sizes = sizesOf(seed);
    const { cell, boxes } = pack(sizes, { width, height });
    boxes.forEach((box, i) => {
      expect(box.width + 1e-6).toBeGreaterThanOrEqual(Math.max(24, cell * sizes[i].width));
      expect(box.height + 1e-6).toBeGreaterThanOrEqual(Math.max(24, cell * sizes[i].height));
      expect(Math.max(box.x + box.width - width, box.y + box.height - height)).toBeLessThan(1e-6);
      const last = boxes[i - 1];
      if (last) expect(box.x + 1e-6 > last.x + last.width || box.y + 1e-6 > last.y + last.height).toBe(true);
    });
  };
  fc.assert(fc.property(fc.nat(), side, side, holds), { seed: 14, numRuns: 60 });
});

it('draws all 28 pieces with squares of 16 px or more on a phone of 360 × 640', () => {
  for (let seed = 0; seed < 40; seed++)
    expect(pack(sizesOf(seed), { width: 338, height: 335 }).cell).toBeGreaterThanOrEqual(16);
});
