import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { startServer } from '../testing/server.ts';
import { button, heading, inBrowser, link, store } from './testing/browsing.ts';
import { expectFits } from './testing/checks.ts';
import { saveData } from './testing/save-data.ts';
import { BUILT_PAGE, staticHost } from './testing/static-host.ts';
import { withoutCode } from './testing/without-code.ts';

/** Notes each catalogue that a page asks for, as `de-app`. The page saves data, so it asks only for what it needs. */
function catalogueRequests() {
  const asked = [];
  const before = async (page) => {
    await saveData(page);
    page.on('request', (request) =>
      asked.push(...(/texts-(.+)-.{8}\.js$/.exec(request.url())?.slice(1) ?? [])),
    );
  };
  return { asked, before };
}

const goTo = (page, address) => page.goto(page.url().replace(/(#.*)?$/, `#/${address}`));

async function choose(page, from, to) {
  await button(page, from).click();
  await page.getByRole('dialog').getByRole('button', { name: to }).click();
}

inBrowser('languages', (open) => {
  it.each([
    ['de-AT', 'de', 'Setz dich dazu.'],
    ['nl-BE', 'nl', 'Schuif gezellig aan.'],
    ['zz-ZZ', 'en', 'Pull up a chair.'],
  ])('give a browser set to %s the first page in %s, and nothing more', async (locale, code, tagline) => {
    const { asked, before } = catalogueRequests();
    const page = await open('', { locale, before });
    await page.getByText(tagline).waitFor();
    expect(await page.getAttribute('html', 'lang')).toBe(code);
    expect(asked.toSorted()).toEqual([`${code}-app`]);
  });

  it('ask for the first texts without waiting for the code, under the server’s policy too', async () => {
    const server = await startServer();
    onTestFinished(() => server.stop());
    const { asked, before } = catalogueRequests();
    const page = await open(server.url, { locale: 'de', before });
    await choose(page, 'Deutsch', 'Nederlands');
    await page.getByText('Schuif gezellig aan.').waitFor();
    await withoutCode(page);
    asked.length = 0;
    await page.reload();
    await expect.poll(() => asked.toSorted()).toEqual(['nl-app']);
    expect(await page.locator('main').count()).toBe(0);
  });

  it.each(['ubongo', 'dice'])('fetch one more file of texts for a first game of %s', async (game) => {
    const { asked, before } = catalogueRequests();
    const page = await open(`#/${game}`, { locale: 'de', device: 'phone', before });
    await button(page, 'Spielen').tap();
    await button(page, 'Pause').waitFor();
    expect(asked.toSorted()).toEqual(['de-app', 'de-games']);
    await expectFits(page);
  });

  it('leave no other language’s words in the code', () => {
    const worker = readFileSync(`${BUILT_PAGE}/sw.js`, 'utf8');
    const scripts = [...worker.matchAll(/assets\/[\w.-]+\.js|(?<=url:")index\.html/g)].map(([file]) => file);
    const holding = (text) =>
      scripts.filter((file) => readFileSync(`${BUILT_PAGE}/${file}`, 'utf8').includes(text));
    expect(holding('Das ist kein gültiges JSON.')).toEqual([expect.stringContaining('texts-de-readers')]);
    expect(holding('Lancez d’abord les dés.')).toEqual([expect.stringContaining('texts-fr-games')]);
  });

  it.each([
    [1, '{"version":1,"value":{"language":"fr","theme":"dark","name":"Zoé"}}', /^Bonjour, Zoé/],
    [2, readFileSync(new URL('fixtures/preferences-2.json', import.meta.url), 'utf8'), /^Hallo, /],
  ])('follow the preferences of version %i', async (_, text, greeting) => {
    const before = (page) =>
      page.addInitScript((text) => localStorage.setItem('tablee.preferences', text), text);
    const page = await open('', { before });
    await page.getByText(greeting).waitFor();
    expect(await page.getAttribute('html', 'data-theme')).toBe('dark');
  });

  it('change offline, for screens that were never opened too', async () => {
    const host = await staticHost();
    const page = await open(host.url, { serviceWorkers: 'allow' });
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await host.stop();
    await page.context().setOffline(true);
    await choose(page, 'English', 'Deutsch');
    await link(page, 'Meine Partien').click();
    await page.getByText('Noch keine Partien.').waitFor();
    await page.reload();
    await heading(page, 'Meine Partien').waitFor();
  });

  it('change an open screen whole, and an error that it shows', async () => {
    const page = await open('#/games');
    const file = { name: 'game.json', mimeType: 'application/json', buffer: Buffer.from('{\n"a" 1}') };
    await page.getByLabel('Open a saved game').setInputFiles(file);
    await page.getByText('Line 2: This is not valid JSON.').waitFor();
    await store(page, 'preferences', { language: 'nl' });
    await page.getByText('Regel 2: Dit is geen geldige JSON.').waitFor();
    await expect.poll(() => page.title()).toBe('Mijn partijen · Tablée');
  });

  it('stay as they are, and say so, where the new one cannot be fetched', async () => {
    const page = await open('', { tolerates: /ERR_FAILED|dynamically imported/ });
    await page.route('**/texts-de-app-*', (route) => route.abort());
    await choose(page, 'English', 'Deutsch');
    await page.getByText('That language could not be loaded.').waitFor();
    await link(page, 'About').click();
    await heading(page, 'Unofficial').waitFor();
    await page.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await heading(page, 'Inoffiziell').waitFor();
  });

  it('leave a message where even the first texts cannot be fetched', async () => {
    const before = (page) => page.route('**/texts-de-app-*', (route) => route.abort());
    const page = await open('', { locale: 'de', before, tolerates: /ERR_FAILED/ });
    await page.getByText('Tablée konnte nicht geladen werden.').waitFor();
  });

  it('end on the last one chosen, whichever arrives first', async () => {
    const page = await open('');
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route('**/texts-de-*', (route) => held.then(() => route.continue()));
    await choose(page, 'English', 'Deutsch');
    await choose(page, 'English', 'Français');
    await page.getByText('Prenez place.').waitFor();
    release();
    await page.waitForFunction(() =>
      performance.getEntries().some(({ name }) => name.includes('texts-de-app')),
    );
    await link(page, 'À propos').click();
    await heading(page, 'Non officiel').waitFor();
  });

  it('fail only the screen whose texts cannot be fetched', async () => {
    const page = await open('', { tolerates: /ERR_FAILED|could not be fetched/ });
    await page.route('**/texts-en-about-*', (route) => route.abort());
    await link(page, 'About').click();
    await button(page, 'Reload').waitFor();
    await goTo(page, 'games');
    await heading(page, 'My games').waitFor();
  });

  it.each(['de', 'nl'])('fit every page in %s on a small phone, with no word cut', async (locale) => {
    const page = await open('', { locale, device: 'phone' });
    const addresses = ['', 'games', 'about', 'ubongo/companion/timer', 'ubongo/companion/solution'];
    for (const game of ['ubongo', 'dice']) {
      await goTo(page, game);
      const tiles = page.locator(`main a[href^="#/${game}/"]`);
      await page.locator(`a[href="#/${game}/rules"]`).waitFor();
      addresses.push(game, ...(await tiles.evaluateAll((all) => all.map(({ hash }) => hash.slice(2)))));
    }
    expect(addresses.length).toBeGreaterThan(20);
    for (const address of addresses) {
      await goTo(page, address);
      await page.reload({ waitUntil: 'networkidle' });
      await page.locator('main').waitFor();
      const faults = await page.evaluate(() => {
        const found = document.documentElement.scrollWidth > innerWidth ? ['The page is too wide.'] : [];
        const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
        for (let node; (node = walker.nextNode());) {
          if (node.parentElement.closest('.unseen')) continue;
          for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            if (range.getClientRects().length > 1) found.push(word);
          }
        }
        return found;
      });
      expect(faults, address).toEqual([]);
    }
  });
});
