// Draws the app's icons again from the logo, and a link's preview from the built page: `npx tsx scripts/icons.ts`.
import { readFileSync } from 'node:fs';
import { launch } from '../tests/browser/testing/chromium.ts';
import { staticHost } from '../tests/browser/testing/static-host.ts';

const folder = 'src/web/public';
const browser = await launch();
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // Launchers may crop an icon to the circle in its middle 80%.
  const logo = readFileSync(`${folder}/icon.svg`, 'utf8');
  await page.setContent(`<body style="margin: 14vw; background: #e9cda2; line-height: 0">${logo}`);
  await page.screenshot({ path: `${folder}/icon-${size}.png` });
}

const host = await staticHost();
const page = await browser.newPage({ viewport: { width: 1200, height: 630 }, bypassCSP: true });
const banners = [];
for (const game of ['ubongo', 'ubongo-big', 'dice']) {
  await page.goto(`${host.url}#/${game}`);
  const banner = page.locator(`[data-game=${game}] [class^=front-page_banner] > svg`);
  banners.push(`<div data-game="${game}">${await banner.evaluate((svg) => svg.outerHTML)}</div>`);
}
await page.evaluate(
  (html) => void (document.body.innerHTML = html),
  `<h1><img src="icon.svg">Tablée</h1>${banners.join('')}`,
);
await page.addStyleTag({
  content: `body { display: grid; grid-template: 1fr 200px / repeat(3, 1fr); gap: 30px; height: 630px; padding: 40px }
    h1 { grid-column: 1 / -1; display: flex; place-self: center; align-items: center; gap: 30px; font-size: 150px }
    h1 img { width: 200px }
    body > div { display: grid; padding: 12px; border-radius: 32px; background: var(--game); box-shadow: var(--shadow) }
    body > div > svg { width: 100%; height: 100% }`,
});
await page.evaluate(() => Promise.all([document.fonts.ready, document.images[0].decode()]));
await page.screenshot({ path: `${folder}/preview.jpg`, quality: 85 });
await Promise.all([browser.close(), host.stop()]);
