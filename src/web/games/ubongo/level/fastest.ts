import type { Millis } from '../../../../table/game.ts';
import { seconds } from '../../../language/formats.ts';
import type { Best } from '../../../tables/shared/progress-parts.ts';

/** `solves` has at least one, the oldest first, each with the code of its game. */
export function fastestAmong(solves: readonly { time: Millis; code: string }[], label: string): Best {
  const { time, code } = solves.reduce((best, solve) => (solve.time < best.time ? solve : best));
  return { label, value: seconds(time), setIn: solves[0]!.code === code ? undefined : code };
}
