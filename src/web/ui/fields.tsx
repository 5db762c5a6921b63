import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Button, LabelButton } from './button.tsx';
import { Icon, type IconName } from './icon.tsx';
import { number } from '../language/formats.ts';
import { texts } from '../language/texts.ts';
import css from './fields.module.css';

const t = texts('app', 'controls');

interface Field<T> {
  readonly label: string;
  /** A line of explanation. */
  readonly note?: string;
  readonly value: T;
  onChange(value: T): void;
}

interface ChoiceProps<T> extends Field<T> {
  readonly options: readonly {
    readonly value: T;
    readonly label: string;
    readonly icon?: IconName;
  }[];
  readonly hidesLabel?: boolean;
}

/** One of a few values, side by side. */
export function Choice<T>({
  label,
  note,
  value,
  options,
  hidesLabel,
  onChange,
}: ChoiceProps<T>): JSX.Element {
  const name = useId();
  // The `div` is for WebKit, which counts the legend's height twice in a fieldset that a dialog lays out as a flex item.
  return (
    <div>
      <fieldset class="field">
        <legend class={hidesLabel ? 'unseen' : ''}>{label}</legend>
        <div class={css.choice}>
          {options.map((option) => (
            <label class="overlaid">
              <input
                type="radio"
                name={name}
                checked={option.value === value}
                onChange={() => onChange(option.value)}
              />
              {option.icon && <Icon name={option.icon} />}
              <span>{option.label}</span>
            </label>
          ))}
        </div>
        {note && <small>{note}</small>}
      </fieldset>
    </div>
  );
}

export function Toggle({ label, note, value, onChange }: Field<boolean>): JSX.Element {
  return (
    <label class="field beside">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        class={css.switch}
        checked={value}
        onChange={() => onChange(!value)}
      />
    </label>
  );
}

interface StepperProps extends Field<number> {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  /** Where the steps grow, the one that led up to the value. */
  readonly stepDown?: number;
  readonly unit?: string;
}

export function Stepper(props: StepperProps): JSX.Element {
  const { label, note, value, min, max, step = 1, stepDown = step, unit, onChange } = props;
  const by = (change: number) => (): void => onChange(Math.min(max, Math.max(min, value + change)));
  return (
    <div class="field beside" role="group" aria-label={label}>
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <span class={css.stepper} data-repeats>
        <Button
          icon="minus"
          label={t.less({ what: label })}
          disabled={value <= min}
          onClick={by(-stepDown)}
        />
        <output>
          {number(value, Number.isInteger(value) ? 0 : 1)}
          {unit && `\u00a0${unit}`}
        </output>
        <Button icon="plus" label={t.more({ what: label })} disabled={value >= max} onClick={by(step)} />
      </span>
    </div>
  );
}

interface TextProps extends Field<string> {
  /** What is wrong with the value. */
  readonly error?: string;
  readonly placeholder?: string;
  readonly maxLength?: number;
  readonly autofocus?: boolean;
  readonly hidesLabel?: boolean;
}

export function TextField({ label, note, error, hidesLabel, onChange, ...input }: TextProps): JSX.Element {
  return (
    <label class="field">
      <span class={hidesLabel ? 'unseen' : ''}>{label}</span>
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        aria-invalid={error !== undefined}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...input}
      />
      {error && (
        <small class="error" role="alert">
          {error}
        </small>
      )}
      {note && <small>{note}</small>}
    </label>
  );
}

interface FileProps {
  readonly label: string;
  readonly accept: string;
  /** A larger file is handed over cut one byte past it, for its reader to refuse. */
  readonly maxBytes: number;
  onOpen(bytes: Uint8Array): void;
}

export function FileButton({ label, accept, maxBytes, onOpen }: FileProps): JSX.Element {
  async function read(input: HTMLInputElement): Promise<void> {
    const bytes = await input.files?.[0]?.slice(0, maxBytes + 1).arrayBuffer();
    input.value = '';
    if (bytes) onOpen(new Uint8Array(bytes));
  }
  return (
    <LabelButton>
      <Icon name="open" />
      {label}
      <input type="file" accept={accept} onChange={(event) => void read(event.currentTarget)} />
    </LabelButton>
  );
}
