import { useEffect, useRef } from 'preact/hooks';

/** Whoever leaves a tutorial that is over starts afresh next time. A reload unmounts nothing, so it keeps the step. */
export function useRestart(isOver: boolean, restart: () => void): void {
  const onLeaving = useRef<(() => void) | null>(null);
  onLeaving.current = isOver ? restart : null;
  useEffect(() => () => onLeaving.current?.(), []);
}
