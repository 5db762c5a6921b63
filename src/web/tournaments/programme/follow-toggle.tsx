import type { JSX } from 'preact';
import { texts } from '../../language/texts.ts';
import { Toggle } from '../../ui/fields.tsx';

const t = texts('night', 'programme');

/** In seconds: long enough to look at the standings, and to boast. */
const USUAL_PAUSE = 45;

/** Whether rounds follow by themselves: the seconds between two of them, or null. */
export function FollowToggle(props: {
  pause: number | null;
  onChange(pause: number | null): void;
}): JSX.Element {
  const { pause, onChange } = props;
  return (
    <Toggle
      label={t.follow}
      note={pause === null ? t.followOff : t.followOn({ seconds: pause })}
      value={pause !== null}
      onChange={(isOn) => onChange(isOn ? USUAL_PAUSE : null)}
    />
  );
}
