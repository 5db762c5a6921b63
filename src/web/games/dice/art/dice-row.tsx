import type { JSX } from 'preact';
import { ALL_FACES, type Face } from '../../../../games/dice/face.ts';
import { wordFaces } from '../phrases/faces.ts';
import { Die } from './die.tsx';
import css from './dice-row.module.css';

interface Props {
  readonly faces: readonly Face[];
  /** The dice to show, by position: by default, all. */
  readonly only?: readonly number[];
  /** The others then leave their places empty, so that rows of one roll line up. */
  readonly hasGaps?: boolean;
}

/** Sorted by colour, then by number. A parent may set `--die-size`. */
export function DiceRow({ faces, only, hasGaps }: Props): JSX.Element {
  const dice = [...faces.keys()].sort((a, b) => ALL_FACES.indexOf(faces[a]!) - ALL_FACES.indexOf(faces[b]!));
  const shown = dice.filter((die) => only?.includes(die) ?? true);
  return (
    <span class={css.row} role="img" aria-label={wordFaces(shown.map((die) => faces[die]!))}>
      {dice.map((die) => (shown.includes(die) ? <Die face={faces[die]!} /> : hasGaps && <i />))}
    </span>
  );
}
