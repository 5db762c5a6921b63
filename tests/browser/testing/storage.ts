import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';

export const fixture = (name: string) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));

/** Fills the browser's storage. The page should be one of the same site that runs none of the app. */
export function fillStorage(page: Page, contents: object): Promise<void> {
  return page.evaluate(
    async ({ values = {}, drafts = {}, tables = [], events = {}, version = 1, facts, positions }) => {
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
      if (!facts) return;
      const second = indexedDB.open('tablee-facts', 1);
      second.onupgradeneeded = () => {
        const rows = second.result.createObjectStore('facts', { keyPath: ['person', 'key'] });
        rows.createIndex('sentIn', ['person', 'sentIn']);
        for (const fact of facts) rows.add(fact);
        const places = second.result.createObjectStore('positions');
        for (const [person, position] of Object.entries(positions ?? {})) places.add(position, person);
      };
      await new Promise((resolve) => (second.onsuccess = resolve));
      second.result.close();
    },
    contents,
  );
}

/** The values of the first person's facts under a prefix, by name, with those that are still on their way to IndexedDB. */
export function factsOn(page: Page, prefix: string, person = 'first'): Promise<Record<string, unknown>> {
  return page.evaluate(
    async ([prefix, person]) => {
      const pending = JSON.parse(localStorage.getItem('tablee.pending-facts'))?.value ?? [];
      const settled = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const db = await settled(indexedDB.open('tablee-facts'));
      const rows = await settled(db.transaction('facts').objectStore('facts').getAll());
      db.close();
      const facts = [...rows, ...pending.map(({ person, fact }) => ({ person, ...fact }))]
        .filter((fact) => fact.person === person && fact.key.startsWith(prefix))
        .sort((a, b) => a.version - b.version);
      const latest = new Map(facts.map(({ key, value }) => [key.slice(prefix.length), value]));
      return Object.fromEntries([...latest].filter(([, value]) => value !== null));
    },
    [prefix, person],
  );
}

/** Adds facts, as another tab would. The page must have started. */
export function addFacts(page: Page, facts: readonly object[], person = 'first'): Promise<void> {
  return page.evaluate(
    async ([facts, person]) => {
      const request = indexedDB.open('tablee-facts');
      await new Promise((resolve) => (request.onsuccess = resolve));
      const transaction = request.result.transaction('facts', 'readwrite');
      for (const fact of facts) transaction.objectStore('facts').put({ ...fact, person, sentIn: 0 });
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      request.result.close();
      new BroadcastChannel('tablee.facts').postMessage([person, facts]);
    },
    [facts, person] as const,
  );
}
