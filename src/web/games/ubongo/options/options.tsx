import type { JSX } from 'preact';
import { PIECES_PER_SIDE } from '../../../../games/ubongo/side.ts';
import type { UbongoTypes } from '../../../../games/ubongo/game.ts';
import { fitOptions } from '../../../../games/ubongo/handicap.ts';
import { MAX_SEATS, sandTime, type UbongoOptions } from '../../../../games/ubongo/options.ts';
import { texts } from '../../../language/texts.ts';
import type { OptionsProps } from '../../../tables/shared/game-ui.ts';
import { FewerColours, VariantChoice } from './fields.tsx';
import { describeRace, RaceOptionFields } from './race-options.tsx';

const t = texts('ubongo', 'options');

/** Each option that is not the usual one, and has an effect with so many players. */
export function describe(options: UbongoOptions, seats?: number): string {
  const { variant, fewerColours } = options;
  const parts = [
    ...describeRace(options, seats),
    variant !== 'none' && seats !== 1 && t[variant],
    fewerColours && seats !== 1 && seats !== MAX_SEATS && t.fewer,
  ];
  return parts.filter(Boolean).join(' · ');
}

export function Options(props: OptionsProps<UbongoTypes>): JSX.Element {
  const { options, seats, onChange } = props;
  const { variant, fewerColours } = options;
  const set = (change: Partial<UbongoOptions>): void => onChange({ ...options, ...change });
  return (
    <>
      <RaceOptionFields
        {...props}
        box={{ sides: PIECES_PER_SIDE, sideLabel: t.side, fitOptions, sandTime }}
        hasLastCall={variant === 'none'}
      />
      {seats.length > 1 && <VariantChoice value={variant} onChange={(variant) => set({ variant })} />}
      {(seats.length === 2 || seats.length === 3) && (
        <FewerColours value={fewerColours} onChange={(fewerColours) => set({ fewerColours })} />
      )}
    </>
  );
}
