import type { JSX } from 'preact';
import { groupPlayerCode } from '../../../protocol/player-code.ts';
import css from './shown-code.module.css';

/** A line breaks only between two groups. */
export function ShownCode({ code }: { code: string }): JSX.Element {
  return (
    <b class={css.code} translate={false}>
      {groupPlayerCode(code)
        .match(/(\w+-?){1,2}/g)!
        .map((part) => (
          <span>{part}</span>
        ))}
    </b>
  );
}
