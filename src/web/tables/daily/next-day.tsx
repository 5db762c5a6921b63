import type { JSX } from 'preact';
import { useTicking } from '../../browser/ticking.ts';
import { texts } from '../../language/texts.ts';
import { minutesToMidnight } from './month.ts';

const t = texts('daily', 'day');

/** The time to the next daily. */
export function NextDay(): JSX.Element {
  const minutes = minutesToMidnight(new Date(useTicking(Date.now)));
  return <p>{t.next({ hours: Math.floor(minutes / 60), minutes: minutes % 60 })}</p>;
}
