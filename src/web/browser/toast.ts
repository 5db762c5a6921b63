import { signal } from '@preact/signals';

/** A function is worded when it is shown, so it follows the language. */
type Text = string | (() => string);

const TOAST_TIME = 5000;
const SPOKEN_KEPT = 4;

export const toasts = signal<readonly { readonly id: number; readonly text: Text }[]>([]);
export const spoken = signal<readonly { readonly id: number; readonly text: string }[]>([]);
let nextId = 0;

/** Shows a short message for a few seconds, and says it to screen readers. Returns a function that hides it. */
export function toast(text: Text, time = TOAST_TIME): () => void {
  const id = nextId++;
  const others = toasts.peek().filter((shown) => shown.text !== text);
  toasts.value = [...others.slice(-2), { id, text }];
  const hide = (): void => void (toasts.value = toasts.peek().filter((shown) => shown.id !== id));
  setTimeout(hide, time);
  return hide;
}

/** Says something to screen readers alone. */
export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(1 - SPOKEN_KEPT), { id: nextId++, text }];
}
