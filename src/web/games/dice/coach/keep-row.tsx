import type { JSX } from 'preact';
import type { Choice } from '../../../../games/dice/coach/question.ts';
import { DICE, type Face } from '../../../../games/dice/face.ts';
import { number } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import { DiceRow } from '../art/dice-row.tsx';
import { wordChance } from '../phrases/chance.ts';
import css from './keep-row.module.css';

const t = texts('dice', 'advice');

interface Props {
  readonly faces: readonly Face[];
  readonly choice: Choice;
  /** The score whose chance the choice gives, in place of an average. */
  readonly target?: number;
  readonly isBest?: boolean;
  /** Makes the row a button. */
  onPick?(keep: readonly number[]): void;
}

/** Some dice to keep, and the score to expect from them. */
export function KeepRow({ faces, choice: { keep, expected }, target, isBest, onPick }: Props): JSX.Element {
  const classes = `${css.keep} ${isBest ? css.best : ''}`;
  const content = (
    <>
      {keep.length % DICE === 0 ? (
        <span>{keep.length ? t.all : t.none}</span>
      ) : (
        <DiceRow faces={faces} only={keep} />
      )}
      <span class={css.expected}>
        <strong>{target === undefined ? number(expected, 2) : wordChance(expected)}</strong>{' '}
        <small>{target === undefined ? t.average : t.toReach({ points: target })}</small>
      </span>
    </>
  );
  return onPick ? (
    <button type="button" class={classes} onClick={() => onPick(keep)}>
      {content}
    </button>
  ) : (
    <div class={classes}>{content}</div>
  );
}
