// What destroys work on this device is done at once, and can be undone for a while. Only what nobody can take back,
// such as a move at a table, may ask "are you sure?" instead.
import { computed, signal } from '@preact/signals';
import { texts } from '../language/texts.ts';
import type { Stored } from '../storage/stored.ts';
import { openDialogs } from './open-dialogs.ts';

const t = texts('app', 'notices');

const OFFERED_FOR = 15_000;

interface Offer {
  /** What was done. */
  readonly text: string;
  /** The dialogs that were open. In a later one, the offer would hide a control, and take its taps. */
  readonly dialogs: readonly Element[];
  undo(): unknown;
}

const offers = signal<readonly Offer[]>([]);

/** Taking it uncovers the one before, if that is still recent. */
export const latestUndo = computed(() => offers.value.at(-1));

export function offerUndo(text: string, undo: () => unknown): void {
  const offer = { text, undo, dialogs: openDialogs.peek() };
  offers.value = [...offers.peek(), offer];
  const expire = (): void => {
    // A phone that was locked at once has not shown the offer.
    if (document.hidden) setTimeout(expire, OFFERED_FOR);
    else offers.value = offers.value.filter((other) => other !== offer);
  };
  setTimeout(expire, OFFERED_FOR);
}

export function takeUndo(): void {
  const offer = latestUndo.value;
  offers.value = offers.value.slice(0, -1);
  offer?.undo();
}

export function dismissUndos(): void {
  offers.value = [];
}

/**
 * Where the value has changed again by the time it is undone, `restore` puts back only what this change took. If there
 * is none, or it gives null, the later changes go too, and that in turn can be undone.
 */
export function changeWithUndo<T extends object>(
  store: Stored<T>,
  value: T,
  text: string,
  restore?: (now: T) => T | null,
): void {
  const before = store.value;
  store.value = value;
  offerUndo(text, () => {
    const restored = JSON.stringify(store.value) === JSON.stringify(value) ? before : restore?.(store.value);
    if (restored) store.value = restored;
    else changeWithUndo(store, before, t.undone);
  });
}
