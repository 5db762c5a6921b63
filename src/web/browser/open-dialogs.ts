import { computed, signal } from '@preact/signals';

const opened = signal<readonly HTMLDialogElement[]>([]);

/** The one on top comes last. */
export const openDialogs = computed(() => opened.value);

export const topDialog = computed(() => opened.value.at(-1));

/** Returns a function that takes it off the list. */
export function noteOpenDialog(dialog: HTMLDialogElement): () => void {
  opened.value = [...opened.peek(), dialog];
  return () => void (opened.value = opened.peek().filter((other) => other !== dialog));
}
