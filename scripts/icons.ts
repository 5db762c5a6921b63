// Draws the app's icons again from the logo: `npx tsx scripts/icons.ts`.
import { readFileSync } from 'node:fs';
import { launch } from '../tests/browser/testing/chromium.ts';

const folder = 'src/web/public';
const browser = await launch();
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // Launchers may crop an icon to the circle in its middle 80%.
  const logo = readFileSync(`${folder}/icon.svg`, 'utf8');
  await page.setContent(`<body style="margin: 14vw; background: #e9cda2; line-height: 0">${logo}`);
  await page.screenshot({ path: `${folder}/icon-${size}.png` });
}
await browser.close();
