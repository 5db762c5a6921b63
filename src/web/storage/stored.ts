import { signal } from '@preact/signals';
import * as v from 'valibot';

/** `newer` data is left untouched, and `damaged` data is set aside under its key with `.damaged` added. */
type StorageTrouble = 'damaged' | 'newer' | 'unwritable';

/** The last thing that went wrong with this browser's storage, until the player dismisses it. */
export const storageTrouble = signal<StorageTrouble | null>(null);
const reported = new Set<StorageTrouble>();

export function reportStorage(trouble: StorageTrouble): void {
  if (!reported.has(trouble)) storageTrouble.value = trouble;
  reported.add(trouble);
}

/** Reading `value` subscribes a component, as a signal's does. Writing it saves. */
export interface Stored<T> {
  value: T;
}

/** Turns a value of one version into that of the next. It may throw where the value is damaged. */
export type Migration = (older: unknown) => unknown;

const envelopeSchema = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  value: v.unknown(),
});

/**
 * A value in `localStorage`, as `{"version": N, "value": …}` under `tablee.NAME`, and in step across tabs. Where
 * storage fails, it lives on in memory.
 *
 * Each name counts its own versions: the first of its `migrations` leads from 1 to 2, and so on. Add one for any
 * change that an older page could not read, and a fixture in tests/browser/fixtures.
 */
export function stored<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  initial: NoInfer<T>,
  migrations: readonly Migration[] = [],
): Stored<T> {
  const key = `tablee.${name}`;
  const version = migrations.length + 1;
  let isNewer = false;

  function parse(text: string): { value: T } | null {
    try {
      const saved = v.parse(envelopeSchema, JSON.parse(text));
      if ((isNewer = saved.version > version)) return null;
      const migrated = migrations.slice(saved.version - 1).reduce((value, step) => step(value), saved.value);
      return { value: v.parse(schema, migrated) };
    } catch {
      return null;
    }
  }

  function read(): T {
    isNewer = false;
    try {
      const text = localStorage.getItem(key);
      if (text === null) return initial;
      const content = parse(text);
      if (content) return content.value;
      reportStorage(isNewer ? 'newer' : 'damaged');
      if (!isNewer) {
        localStorage.setItem(`${key}.damaged`, text);
        localStorage.removeItem(key);
      }
    } catch {
      reportStorage('unwritable');
    }
    return initial;
  }

  const current = signal(read());
  addEventListener('storage', (event) => {
    if (event.key === key) current.value = read();
  });
  return {
    get value() {
      return current.value;
    },
    set value(value) {
      current.value = value;
      try {
        if (!isNewer) localStorage.setItem(key, JSON.stringify({ version, value }));
      } catch {
        reportStorage('unwritable');
      }
    },
  };
}

/** The text of a stored value as it is, with its version. */
export function storedText(name: string): string | null {
  try {
    return localStorage.getItem(`tablee.${name}`);
  } catch {
    return null;
  }
}

/** Writes such a text, or deletes the value with null, for code that does not know its schema. */
export function storeText(name: string, text: string | null): void {
  const key = `tablee.${name}`;
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    return reportStorage('unwritable');
  }
  // Browsers tell only the other tabs.
  dispatchEvent(new StorageEvent('storage', { key }));
}
