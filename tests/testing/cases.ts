import { existsSync, readFileSync } from 'node:fs';

const folder = new URL('../../../shared/cases/', import.meta.url);

/** The text of a file of expected values kept beside the checkout, or null (with a message) where it is absent. */
export function sharedCase(name: string): string | null {
  const file = new URL(name, folder);
  if (existsSync(file)) return readFileSync(file, 'utf8');
  console.warn(`Skipped: ../shared/cases/${name} is absent.`);
  return null;
}
