// The options that both boxes have: sides, handicaps and the sand timer.
import type { JSX } from 'preact';
import type { Side } from '../../../../games/ubongo/side.ts';
import { sideOf, type RaceOptions } from '../../../../games/ubongo/options.ts';
import type { Millis, Rated } from '../../../../table/game.ts';
import { named } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import { Choice, Toggle } from '../../../ui/fields.tsx';
import { wordSeconds, wordSide } from '../phrases/names.ts';
import { SideChoice, TimerLength, type Sides } from './fields.tsx';

const t = texts('ubongo', 'options');

/** A phrase for the sides, and one for each other option that is not the usual one. */
export function describeRace(options: RaceOptions<Side>, seats?: number): string[] {
  const { side, timer, handicap, autoHandicap } = options;
  const sides = Array.from({ length: seats ?? handicap.length }, (_, seat) =>
    wordSide(sideOf(options, seat)),
  );
  return [
    handicap.some(Boolean) ? t.handicapShort({ sides: sides.join(', ') }) : wordSide(side),
    ...(autoHandicap && seats !== 1 && !handicap.some(Boolean) ? [t.even] : []),
    ...(timer === 'auto' ? [] : [timer === 'none' ? t.noTimerShort : wordSeconds(timer)]),
  ];
}

interface Props<S extends Side, Options extends RaceOptions<S>> {
  readonly box: {
    readonly sides: Sides<S>;
    readonly sideLabel: string;
    fitOptions(options: Options, seats: readonly Rated[]): Options;
    sandTime(options: Options, seats: number): Millis | null;
  };
  readonly options: Options;
  readonly seats: readonly string[];
  readonly rated?: readonly Rated[];
  /** False where the first finisher stops the round. */
  readonly hasLastCall?: boolean;
  onChange(options: Options): void;
}

export function RaceOptionFields<S extends Side, Options extends RaceOptions<S>>(
  props: Props<S, Options>,
): JSX.Element {
  const { box, options, seats, rated = [], hasLastCall = true, onChange } = props;
  const { side, timer, handicap, autoHandicap = false } = options;
  const fitted = box.fitOptions(options, rated);
  const set = (change: Partial<RaceOptions<S>>): void => onChange({ ...options, ...change });
  const usual = box.sandTime({ ...fitted, timer: 'auto' }, Math.max(1, seats.length))! / 1000;
  const hasHandicap = handicap.some(Boolean) && !autoHandicap;
  const sides = seats.map((_, seat) => sideOf(fitted, seat));
  return (
    <>
      {hasHandicap ? (
        seats.map((name, seat) => (
          <SideChoice
            sides={box.sides}
            label={named(name)}
            value={sides[seat]!}
            onChange={(own) => set({ handicap: sides.with(seat, own) })}
          />
        ))
      ) : (
        <SideChoice sides={box.sides} label={box.sideLabel} value={side} onChange={(side) => set({ side })} />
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
        note={timer === 'none' && hasLastCall && seats.length > 1 ? t.lastCall : undefined}
        value={typeof timer === 'number' ? 'custom' : timer}
        options={[
          { value: 'auto', label: t.auto({ time: wordSeconds(usual) }) },
          { value: 'custom', label: t.custom },
          { value: 'none', label: t.noTimer },
        ]}
        onChange={(kind) => set({ timer: kind === 'custom' ? usual : kind })}
      />
      {typeof timer === 'number' && <TimerLength value={timer} onChange={(timer) => set({ timer })} />}
    </>
  );
}
