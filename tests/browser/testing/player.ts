import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { button, goTo, heading, link, store, styled } from './browsing.ts';
import { playShortTurn } from './dice.ts';

export async function setName(page: Page, name: string): Promise<void> {
  await goTo(page, '#/me');
  await page.getByLabel('Name', { exact: true }).fill(name);
}

/** Plays every turn that is left, at a table with no bot. */
export async function finishDice(page: Page, turns = 6): Promise<void> {
  for (let turn = 0; turn < turns; turn++) await playShortTurn(page);
  await heading(page, 'Game over').waitFor();
}

export async function playSoloDice(page: Page): Promise<void> {
  await goTo(page, '#/dice');
  await button(page, 'Play').waitFor();
  await store(page, 'plans', { dice: { mode: 'solo' } });
  await button(page, 'Play').click();
  await finishDice(page);
}

/** Waits until the profile counts so many finished games. */
export async function expectGames(page: Page, count: number): Promise<void> {
  await goTo(page, '#/me');
  const shown = page.locator(`${styled('profile-page', 'counts')} b`).first();
  await expect.poll(() => shown.textContent()).toBe(String(count));
}

export const shownCode = (page: Page) => page.locator(styled('shown-code', 'code')).textContent();

export async function linkCode(page: Page): Promise<string> {
  await goTo(page, '#/me/devices');
  await button(page, 'Link a device').click();
  return shownCode(page);
}

export async function typeCode(page: Page, code: string): Promise<void> {
  await goTo(page, '#/link');
  await page.getByLabel('Code').fill(code);
  await button(page, 'Continue').click();
}

/** Makes `to` one of the devices of the player on `from`. */
export async function linkDevices(from: Page, to: Page): Promise<void> {
  await typeCode(to, await linkCode(from));
  await button(to, /^(Yes, that’s me|Both are me: merge)$/).click();
  await from.getByText('Your other device is linked.').waitFor();
}

export async function addPerson(page: Page, name: string): Promise<void> {
  await goTo(page, '#/');
  await button(page, /^Player: /).click();
  await link(page, 'Add a person').click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await button(page, 'Add').click();
  await button(page, `Player: ${name}`).waitFor();
}

/** Two taps, from the home page. */
export async function switchTo(page: Page, name: string): Promise<void> {
  await goTo(page, '#/');
  await button(page, /^Player: /).click();
  await button(page, name).click();
  await button(page, `Player: ${name}`).waitFor();
}

/** As when the player comes back to its window, which starts a sync. */
export const wake = (page: Page) => page.evaluate(() => dispatchEvent(new Event('focus')));

export async function confirmGrave(page: Page, action: string): Promise<void> {
  await page.getByLabel('I understand').check();
  await page.getByRole('dialog').getByRole('button', { name: action, exact: true }).click();
}
