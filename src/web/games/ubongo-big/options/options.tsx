import type { JSX } from 'preact';
import type { UbongoBigTypes } from '../../../../games/ubongo-big/game.ts';
import {
  fitOptions,
  GEM_RULES,
  sandTime,
  type BigOptions,
  type GemRule,
} from '../../../../games/ubongo-big/options.ts';
import { PIECES_PER_SIDE } from '../../../../games/ubongo-big/side.ts';
import { texts } from '../../../language/texts.ts';
import type { OptionsProps } from '../../../tables/shared/game-ui.ts';
import { Choice } from '../../../ui/fields.tsx';
import { describeRace, RaceOptionFields } from '../../ubongo/options/race-options.tsx';

const t = texts('ubongo-big', 'options');

export const describe = (options: BigOptions, seats?: number): string =>
  [...describeRace(options, seats), ...(seats === 1 ? [] : [t[`${options.gems}Short`]])].join(' · ');

export function GemChoice({
  value,
  onChange,
}: {
  value: GemRule;
  onChange(rule: GemRule): void;
}): JSX.Element {
  const options = GEM_RULES.map((rule) => ({ value: rule, label: t[rule] }));
  return <Choice {...{ value, options, onChange }} label={t.gems} note={t[`${value}Note`]} />;
}

export function Options(props: OptionsProps<UbongoBigTypes>): JSX.Element {
  const { options, seats, onChange } = props;
  return (
    <>
      {seats.length !== 1 && (
        <GemChoice value={options.gems} onChange={(gems) => onChange({ ...options, gems })} />
      )}
      <RaceOptionFields
        {...props}
        box={{ sides: PIECES_PER_SIDE, sideLabel: t.side, fitOptions, sandTime }}
      />
    </>
  );
}
