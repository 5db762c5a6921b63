// What destroys work on this device is done at once, and can be undone for a while. Only a move at a table, which no
// log can take back, may ask "are you sure?" instead.
import { computed, signal } from '@preact/signals';
import { texts } from '../language/texts.ts';
import type { Stored } from '../storage/stored.ts';

const t = texts('app', 'notices');

const OFFERED_FOR = 15_000;

interface Offer {
  /** What was done. */
  readonly text: string;
  undo(): unknown;
}

const offers = signal<readonly Offer[]>([]);

/** Taking it uncovers the one before, if that is still recent. */
export const latestUndo = computed(() => offers.value.at(-1));

export function offerUndo(text: string, undo: () => unknown): void {
  const offer = { text, undo };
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

/** Undoing it also takes back any later change to the value, so that in turn can be undone. */
export function changeWithUndo<T>(store: Stored<T>, value: T, text: string): void {
  const before = store.value;
  store.value = value;
  offerUndo(text, () => {
    if (JSON.stringify(store.value) === JSON.stringify(value)) store.value = before;
    else changeWithUndo(store, before, t.undone);
  });
}
