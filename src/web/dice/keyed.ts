import { useState } from 'preact/hooks';

/** State that starts again from `initial` whenever the key changes. */
export function useKeyed<T>(key: unknown, initial: T): [T, (value: T) => void] {
  const [state, setState] = useState<{ key: unknown; value: T } | null>(null);
  return [state && state.key === key ? state.value : initial, (value) => setState({ key, value })];
}
