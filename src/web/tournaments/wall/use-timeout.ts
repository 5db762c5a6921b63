import { useEffect, useRef } from 'preact/hooks';
import type { Millis } from '../../../table/game.ts';

/** Calls the latest `then` once `time` has passed since one of `restarts` last changed. */
export function useTimeout(time: Millis, restarts: readonly unknown[], then: () => void): void {
  const latest = useRef(then);
  latest.current = then;
  useEffect(() => {
    const timer = setTimeout(() => latest.current(), time);
    return () => clearTimeout(timer);
  }, restarts);
}
