// The options that practice and the companion also offer.
import type { JSX } from 'preact';
import type { Side } from '../../../../games/ubongo/side.ts';
import { MAX_TIMER, MIN_TIMER, VARIANTS, type UbongoOptions } from '../../../../games/ubongo/options.ts';
import { texts } from '../../../language/texts.ts';
import { Choice, Stepper, Toggle } from '../../../ui/fields.tsx';
import { wordSide } from '../phrases/names.ts';

const t = texts('ubongo', 'options');

/** A box's sides, the easiest first, each with its number of pieces. */
export type Sides<S extends Side> = Readonly<Record<S, number>>;

/** A box has two. Any more are our own. */
const SIDES_IN_BOX = 2;

export function SideChoice<S extends Side>({
  sides,
  label,
  value,
  onChange,
}: {
  sides: Sides<S>;
  label: string;
  value: S;
  onChange(side: S): void;
}): JSX.Element {
  const all = Object.keys(sides) as S[];
  const pieces = t.pieces({ count: sides[value] });
  return (
    <Choice
      {...{ label, value, onChange }}
      note={all.indexOf(value) < SIDES_IN_BOX ? pieces : `${pieces} ${t.beyond}`}
      options={all.map((side) => ({ value: side, label: wordSide(side) }))}
    />
  );
}

export function VariantChoice({
  value,
  onChange,
}: {
  value: UbongoOptions['variant'];
  onChange(value: UbongoOptions['variant']): void;
}): JSX.Element {
  const options = VARIANTS.map((variant) => ({ value: variant, label: t[variant] }));
  return <Choice {...{ value, options, onChange }} label={t.variant} note={t[`${value}Note`]} />;
}

export function FewerColours(props: { value: boolean; onChange(value: boolean): void }): JSX.Element {
  return <Toggle {...props} label={t.fewer} note={t.fewerNote} />;
}

export function TimerLength({
  value,
  onChange,
}: {
  value: number;
  onChange(seconds: number): void;
}): JSX.Element {
  return (
    <Stepper
      {...{ value, onChange }}
      label={t.length}
      unit={t.unit}
      min={MIN_TIMER}
      max={MAX_TIMER}
      step={value < 60 ? 5 : 15}
      stepDown={value <= 60 ? 5 : 15}
    />
  );
}
