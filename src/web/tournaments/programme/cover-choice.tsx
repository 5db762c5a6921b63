import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { boxOf } from '../../games/list.ts';
import css from './cover-choice.module.css';

interface Props<T> {
  readonly label: string;
  readonly options: readonly {
    readonly value: T;
    readonly games: readonly string[];
    readonly text: ComponentChildren;
  }[];
  readonly value: T | undefined;
  onChange(value: T): void;
}

/** One of a few cards, each showing a pile of games' boxes. */
export function CoverChoice<T>({ label, options, value, onChange }: Props<T>): JSX.Element {
  const name = useId();
  return (
    <div>
      <fieldset class={css.choice}>
        <legend class="unseen">{label}</legend>
        {options.map((option) => (
          <label class="paper overlaid ringed">
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span class={css.pile}>
              {option.games.map((game) => {
                const { Cover } = boxOf(game)!;
                return <Cover />;
              })}
            </span>
            <span class={css.text}>{option.text}</span>
          </label>
        ))}
      </fieldset>
    </div>
  );
}
