import { useEffect, useState } from 'preact/hooks';
import type { Millis } from '../../table/game.ts';

/** After this long with no answer from the server, the page says so. It keeps trying. */
export const OVERDUE_AFTER: Millis = 6000;

/** True once `isRunning` has held for so long. */
export function useElapsed(isRunning: boolean, time: Millis): boolean {
  const [hasElapsed, setElapsed] = useState(false);
  useEffect(() => {
    const timer = isRunning ? setTimeout(() => setElapsed(true), time) : undefined;
    return () => clearTimeout(timer);
  }, [isRunning]);
  return hasElapsed;
}
