import { useEffect, useRef, useState } from 'preact/hooks';
import type { Millis } from '../../../../../table/game.ts';

interface Stopwatch {
  readonly isRunning: boolean;
  now(): Millis;
  start(): void;
  stop(): void;
}

/** Counts on from `spent`. It stops when the page is hidden or left, and `onStop` is then given the time to keep. */
export function useStopwatch(spent: Millis, onStop: (spent: Millis) => void): Stopwatch {
  const [isRunning, setRunning] = useState(false);
  const watch = useRef<{ before: Millis; since: number | null }>({ before: spent, since: null }).current;
  const keep = useRef(onStop);
  keep.current = onStop;
  const now = (): Millis =>
    watch.before + (watch.since === null ? 0 : Math.round(performance.now() - watch.since));

  function stop(): void {
    if (watch.since === null) return;
    Object.assign(watch, { before: now(), since: null });
    setRunning(false);
    keep.current(watch.before);
  }
  function start(): void {
    watch.since ??= performance.now();
    setRunning(true);
  }
  useEffect(() => {
    const stopIfHidden = (): void => void (document.hidden && stop());
    document.addEventListener('visibilitychange', stopIfHidden);
    addEventListener('pagehide', stop);
    return () => {
      document.removeEventListener('visibilitychange', stopIfHidden);
      removeEventListener('pagehide', stop);
      stop();
    };
  }, []);
  return { isRunning, now, start, stop };
}
