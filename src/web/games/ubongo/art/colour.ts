import type { PieceColour } from '../../../../games/ubongo/pieces.ts';
import css from './colour.module.css';

/** A piece's colour, which a small card shares, or that of the big box's boards, whose pieces are of any colour. */
export type Palette = PieceColour | 'board';

/** The attributes that give an element a colour's palette: `--face`, `--lit`, `--under`, `--marks` and `--stock`. */
export const coloured = (colour: Palette, className = ''): { class: string; 'data-colour': Palette } => ({
  class: `${css.coloured} ${className}`,
  'data-colour': colour,
});
