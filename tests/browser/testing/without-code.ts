import type { Page } from 'playwright-core';

/** From now on, the page comes without its own code, so only the HTML can ask for a file. */
export async function withoutCode(page: Page): Promise<void> {
  await page.route('**/', async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/<script type="module">.*?<\/script>/gs, '');
    await route.fulfill({ response, body });
  });
}
