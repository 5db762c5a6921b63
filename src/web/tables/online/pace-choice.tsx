import type { JSX } from 'preact';
import { texts } from '../../language/texts.ts';
import { Choice } from '../../ui/fields.tsx';

const t = texts('online', 'pace');

/** Live, or over days: a slow game is one whose table has no clock. */
export function PaceChoice({
  isSlow,
  onChange,
}: {
  isSlow: boolean;
  onChange(isSlow: boolean): void;
}): JSX.Element {
  return (
    <Choice
      label={t.pace}
      hidesLabel
      note={isSlow ? t.slowNote : undefined}
      value={isSlow}
      options={[
        { value: false, label: t.live, icon: 'sand' },
        { value: true, label: t.slow, icon: 'calendar' },
      ]}
      onChange={onChange}
    />
  );
}
