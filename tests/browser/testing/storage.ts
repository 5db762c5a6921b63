import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';

export const fixture = (name: string) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));

/** Fills the browser's storage. The page should be one of the same site that runs none of the app. */
export function fillStorage(page: Page, contents: object): Promise<void> {
  return page.evaluate(async ({ values = {}, drafts = {}, tables = [], events = {}, version = 1 }) => {
    for (const [key, value] of Object.entries(values)) {
      localStorage.setItem(key, typeof value === 'string' ? value : JSON.stringify(value));
    }
    for (const [key, value] of Object.entries(drafts)) sessionStorage.setItem(key, JSON.stringify(value));
    const request = indexedDB.open('tablee', version);
    request.onupgradeneeded = () => {
      const rows = request.result.createObjectStore('tables', { keyPath: 'code' });
      const log = request.result.createObjectStore('events');
      for (const table of tables) rows.add(table);
      for (const [code, list] of Object.entries(events))
        for (const event of list) log.add(event, [code, event.n]);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, contents);
}
