import type { ComponentChildren, JSX } from 'preact';
import { DayPanels } from './day-panels.tsx';
import { triesByDay } from './tries.ts';

interface Props {
  readonly day: string;
  readonly code: string;
  /** The score sheet. */
  readonly children: ComponentChildren;
}

/** The end of a daily game. One from a file, or a second try, earns no medal. */
export default function DayEnding({ day, code, children }: Props): JSX.Element | null {
  const tries = triesByDay();
  if (!tries) return null;
  const played = tries.get(day);
  return played?.code === code && played.points !== null ? (
    <DayPanels day={day}>{children}</DayPanels>
  ) : (
    <>{children}</>
  );
}
