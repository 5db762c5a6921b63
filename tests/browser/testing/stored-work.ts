import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { factsOn } from './storage.ts';

/** How much the browser holds of each thing that a player has made. */
type Work = Record<string, number>;

/** A tap on a face, a square or a piece takes that one off, and another tap puts it back. */
const TOGGLED = ['own dice in progress', 'workshop', 'solution finder'];

/** Call it before the page loads. What it gives waits until a tap has had all its effects on storage. */
export async function watchStoring(page: Page): Promise<() => Promise<unknown>> {
  const requests = new Set();
  page.on('request', (request) => request.resourceType() === 'script' && requests.add(request));
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => requests.delete(request));
  page.on('domcontentloaded', () => requests.clear());
  await page.addInitScript(() => {
    const begin = IDBDatabase.prototype.transaction;
    window.transactions = 0;
    IDBDatabase.prototype.transaction = function (...given) {
      const transaction = begin.apply(this, given);
      window.transactions++;
      for (const end of ['complete', 'abort']) transaction.addEventListener(end, () => window.transactions--);
      return transaction;
    };
  });
  const isIdle = async () =>
    requests.size === 0 &&
    (await page.evaluate(() => new Promise(requestAnimationFrame).then(() => window.transactions === 0))) &&
    requests.size === 0;
  return () => expect.poll(isIdle, { interval: 10 }).toBe(true);
}

async function factWorkOn(page: Page): Promise<Work> {
  const work = {};
  for (const [key, value] of Object.entries(await factsOn(page, ''))) {
    if (key === 'setting/dice') work[`own dice ${value}`] = 1;
    else if (key.startsWith('race/')) work[key] = value.times.length;
    else if (key.startsWith('climb/')) work[key] = value;
    else if (/^(solve|result|finished|log|answer)\//.test(key)) work[key] = 1;
  }
  return work;
}

export async function workOn(page: Page): Promise<Work> {
  const dice = (await factsOn(page, 'setting/')).dice;
  const saved = await page.evaluate(async (dice) => {
    const read = (name) => JSON.parse(localStorage.getItem(`tablee.${name}`))?.value;
    const drawn = ({ board, pieces }) => board.join('').replaceAll('.', '').length + pieces.length;
    const climb = read('ubongo.climb');
    const work = {
      'own dice in progress': (read('dice-own-draft') ?? dice).flat().length,
      workshop: drawn(read('ubongo.workshop')),
      'solution finder': drawn(read('ubongo.rescue')),
      'rounds of the tally': read('ubongo.tally').rounds.length,
      [`climb ${climb?.seed}`]: climb && climb.failed < 3 ? climb.solved : 0,
    };
    for (const { number, notes } of read('dice-pad').players) {
      notes.forEach((note, round) => note && (work[`pad: ${note.points} for ${number} in ${round}`] = 1));
    }
    const settled = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await settled(indexedDB.open('tablee'));
    for (const [code] of await settled(db.transaction('events').objectStore('events').getAllKeys())) {
      work[`game ${code}`] = (work[`game ${code}`] ?? 0) + 1;
    }
    db.close();
    return work;
  }, dice);
  return { ...saved, ...(await factWorkOn(page)) };
}

export function lostBetween(before: Work, after: Work): string[] {
  return Object.keys(before).filter(
    (name) => (after[name] ?? 0) < before[name] - Number(TOGGLED.includes(name)),
  );
}
