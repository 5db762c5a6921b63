// Each symbol is drawn round `at`, and is `size` across.
import type { Face } from '../../games/ubongo-big/boards.ts';
import { CUTS, pipsOf } from '../../games/ubongo-big/drawings.ts';
import type { Gem } from '../../games/ubongo-big/gems.ts';
import type { Cell } from '../../polyomino/shape.ts';
import { INK, type Pen } from '../booklet.ts';
import type { Box } from '../paper.ts';

const GEM_COLOURS: Readonly<Record<Gem, string>> = {
  ruby: '#e02a3f',
  sapphire: '#2b72e8',
  emerald: '#17a55e',
  amber: '#f7a81b',
  amethyst: '#9a4be0',
  pearl: '#e9e4de',
};

const PAWN = 'M-2.4-1.6A4.3 4.3 0 1 1 2.4-1.6L6.5 9.5H-6.5z';

export const middleOf = ({ x, y, width, height }: Box): Cell => ({ x: x + width / 2, y: y + height / 2 });

/** The outlines are 20 units across. */
const scaled = (pen: Pen, at: Cell, size: number): Pen =>
  pen
    .save()
    .translate(at.x, at.y)
    .scale(size / 20)
    .lineJoin('round')
    .lineWidth(0.7);

export function drawGem(pen: Pen, gem: Gem, at: Cell, size: number): void {
  scaled(pen, at, size).path(CUTS[gem]).fillAndStroke(GEM_COLOURS[gem], INK);
  pen.scale(0.5).path(CUTS[gem]).fillOpacity(0.5).fill('#ffffff').restore();
}

export function drawDie(pen: Pen, face: Face, at: Cell, size: number): void {
  scaled(pen, at, size).roundedRect(-9.5, -9.5, 19, 19, 4.5).fillAndStroke('#ffffff', INK);
  for (const { x, y } of pipsOf(face)) pen.circle(x, y, 1.8);
  pen.fill(INK).restore();
}

export function drawPawn(pen: Pen, colour: string, at: Cell, size: number): void {
  scaled(pen, at, size).path(PAWN).fillAndStroke(colour, INK).restore();
}
