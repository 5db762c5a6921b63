import { existsSync, readFileSync } from 'node:fs';

/** The text of a file of expected values in tests/cases. */
export const readCase = (name: string): string =>
  readFileSync(new URL(`../cases/${name}`, import.meta.url), 'utf8');

/** A file of expected values that is not ours to ship. It lies beside the checkout, or its tests are skipped. */
export function sharedCase(name: string) {
  const file = new URL(`../../../shared/cases/${name}`, import.meta.url);
  if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8'));
  console.warn(`Skipped: ../shared/cases/${name} is absent.`);
  return undefined;
}

/** Tiling counts from public solvers. */
export const publishedTilings = () => sharedCase('tilings.json') ?? [];
