import type { JSX } from 'preact';
import type { UbongoTypes } from '../../../../games/ubongo/game.ts';
import { fitOptions } from '../../../../games/ubongo/handicap.ts';
import { MAX_SEATS, sandTime, sideOf, type UbongoOptions } from '../../../../games/ubongo/options.ts';
import { named } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import type { OptionsProps } from '../../../tables/shared/game-ui.ts';
import { Choice, Toggle } from '../../../ui/fields.tsx';
import { wordSeconds, wordSide } from '../phrases/names.ts';
import { FewerColours, SideChoice, TimerLength, VariantChoice } from './fields.tsx';

const t = texts('ubongo', 'options');

/** Each option that is not the usual one, and has an effect with so many players. */
export function describe(options: UbongoOptions, seats?: number): string {
  const { side, timer, variant, handicap, autoHandicap, fewerColours } = options;
  const sides = Array.from({ length: seats ?? handicap.length }, (_, seat) =>
    wordSide(sideOf(options, seat)),
  );
  const parts = [
    handicap.some(Boolean) ? t.handicapShort({ sides: sides.join(', ') }) : wordSide(side),
    autoHandicap && seats !== 1 && !handicap.some(Boolean) && t.even,
    timer !== 'auto' && (timer === 'none' ? t.noTimerShort : wordSeconds(timer)),
    variant !== 'none' && seats !== 1 && t[variant],
    fewerColours && seats !== 1 && seats !== MAX_SEATS && t.fewer,
  ];
  return parts.filter(Boolean).join(' · ');
}

export function Options({ options, seats, rated = [], onChange }: OptionsProps<UbongoTypes>): JSX.Element {
  const { side, timer, variant, fewerColours, handicap, autoHandicap = false } = options;
  const fitted = fitOptions(options, rated);
  const set = (change: Partial<UbongoOptions>): void => onChange({ ...options, ...change });
  const usual = sandTime({ ...fitted, timer: 'auto' }, Math.max(1, seats.length))! / 1000;
  const hasHandicap = handicap.some(Boolean) && !autoHandicap;
  const sides = seats.map((_, seat) => sideOf(fitted, seat));
  return (
    <>
      {hasHandicap ? (
        seats.map((name, seat) => (
          <SideChoice
            label={named(name)}
            value={sides[seat]!}
            onChange={(own) => set({ handicap: sides.with(seat, own) })}
          />
        ))
      ) : (
        <SideChoice label={t.side} value={side} onChange={(side) => set({ side })} />
      )}
      {(seats.length > 1 || autoHandicap) && (
        <Toggle
          label={t.even}
          note={
            autoHandicap && fitted.handicap.length > 0
              ? seats
                  .map((name, seat) => t.ownSide({ name: named(name), side: wordSide(sides[seat]!) }))
                  .join(' · ')
              : t.evenNote
          }
          value={autoHandicap}
          onChange={(isOn) => set({ autoHandicap: isOn || undefined, handicap: [] })}
        />
      )}
      {!autoHandicap && (seats.length > 1 || hasHandicap) && (
        <Toggle
          label={t.handicap}
          note={t.handicapNote}
          value={hasHandicap}
          onChange={(isOn) => set({ handicap: isOn ? sides : [] })}
        />
      )}
      <Choice<'auto' | 'none' | 'custom'>
        label={t.timer}
        note={timer === 'none' && variant === 'none' && seats.length > 1 ? t.lastCall : undefined}
        value={typeof timer === 'number' ? 'custom' : timer}
        options={[
          { value: 'auto', label: t.auto({ time: wordSeconds(usual) }) },
          { value: 'custom', label: t.custom },
          { value: 'none', label: t.noTimer },
        ]}
        onChange={(kind) => set({ timer: kind === 'custom' ? usual : kind })}
      />
      {typeof timer === 'number' && <TimerLength value={timer} onChange={(timer) => set({ timer })} />}
      {seats.length > 1 && <VariantChoice value={variant} onChange={(variant) => set({ variant })} />}
      {(seats.length === 2 || seats.length === 3) && (
        <FewerColours value={fewerColours} onChange={(fewerColours) => set({ fewerColours })} />
      )}
    </>
  );
}
