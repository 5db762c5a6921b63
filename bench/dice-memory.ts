// What the coach adds to its tab's process, as Linux counts it: the worker, its heap and the kernel's memory.
import { existsSync, readFileSync } from 'node:fs';
import { CHROMIUM, launch } from '../tests/browser/testing/chromium.ts';
import { setPace } from '../tests/browser/testing/pace.ts';
import { staticHost } from '../tests/browser/testing/static-host.ts';

const megabytes = (pid: number, field: string): number =>
  (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) * 1024) /
  1e6;

/** Poses and marks exercises under both editions, so the coach solves the game twice. */
export async function coachMemory(): Promise<string> {
  if (!CHROMIUM || !existsSync('/proc/self/status'))
    return 'Peak memory in a browser needs Chromium on Linux.';
  const [browser, host] = await Promise.all([launch(), staticHost()]);
  try {
    const page = await browser.newPage({ locale: 'en-GB', serviceWorkers: 'block' });
    await setPace(page.context());
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    await page.goto(`${host.url}#/dice`);
    await button('Play').waitFor();
    const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
    const tabs = processInfo
      .filter(({ type }) => type === 'renderer')
      .map(({ id }) => ({ id, before: megabytes(id, 'VmRSS') }));

    await page.goto(`${host.url}#/dice/trainer`);
    await page.getByText('Rules and dice').click();
    for (const edition of ['French', 'English']) {
      await page.getByLabel(edition).click();
      for (let exercise = 0; exercise < 3; exercise++) {
        await button('Keep none').click();
        await button('Next roll').click();
      }
    }
    const added = Math.max(...tabs.map(({ id, before }) => megabytes(id, 'VmHWM') - before));
    return `In Chromium, the coach and its page add ${added.toFixed(0)} MB to the tab at their peak (target 150).`;
  } finally {
    await Promise.all([browser.close(), host.stop()]);
  }
}
