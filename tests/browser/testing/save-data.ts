import type { Page } from 'playwright-core';

/** Makes the browser say that its owner wants to save data. */
export async function saveData(page: Page): Promise<void> {
  await page.addInitScript("Object.defineProperty(navigator, 'connection', { value: { saveData: true } })");
}
