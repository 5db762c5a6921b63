import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { button, goTo, inBrowser, link, styled } from './testing/browsing.ts';
import { expectAccessible, expectFits } from './testing/checks.ts';
import { centreOf } from './testing/fingers.ts';
import { cardOn, hurryUntil, inMiddle, loose, matOf, player, square } from './testing/ubongo-player.ts';

/** Paints two rows of three in strokes and two more cells by clicks, and chooses pieces. */
async function drawCard(page, pieces) {
  const me = await player(page, 'mouse');
  for (const y of [1, 2])
    await me.drag(await centreOf(square(page, { x: 2, y })), await centreOf(square(page, { x: 4, y })));
  for (const x of [2, 3]) await square(page, { x, y: 3 }).click();
  for (const piece of pieces) await inMiddle(page, piece).click();
}

inBrowser('the other ways to play Ubongo', (open) => {
  it('offers the tutorial once, and teaches a card through a reload', async () => {
    const page = await open('#/ubongo', { device: 'phone' });
    const me = await player(page, 'touch');
    await link(page, 'Learn').tap();
    const card = await cardOn(matOf(page));
    await expectFits(page);
    for (const piece of card.pieces) await me.take(piece);
    await page.locator(styled('tutorial-stage', 'step'), { hasText: 'Tap the marked one' }).waitFor();
    await expectAccessible(page);
    await loose(matOf(page), 27).dispatchEvent('click');
    await page.reload();
    await page.locator(styled('tutorial-stage', 'step'), { hasText: 'Now drag it' }).waitFor();
    for (const placement of card.solution.toReversed()) await me.lay(matOf(page), placement);
    await expectFits(page);
    await link(page, 'Play a game').tap();
    await button(page, 'Play').waitFor();
    expect(await link(page, 'Learn').count()).toBe(0);
    await goTo(page, '#/ubongo/tutorial');
    await page.getByText('1/5').waitFor();
  });

  it('counts a drawn card’s solutions, and practises it with undo and graded hints', async () => {
    const page = await open('#/ubongo/workshop');
    await drawCard(page, [22]);
    await page.getByText('The area has 8\u00a0squares, and the pieces have 3.').waitFor();
    await inMiddle(page, 27).click();
    await page.reload();
    await page.getByText('1\u00a0solution').waitFor();
    await expectAccessible(page);
    await link(page, 'Play it').click();

    const [mat, me] = [matOf(page), await player(page, 'mouse')];
    await me.lay(mat, { piece: 22, turns: 1, x: 0, y: 1 });
    for (const caption of ['This piece is wrong.', 'This piece goes on the dotted line.']) {
      await button(page, 'Hint').click();
      await page.locator(styled('mat', 'caption'), { hasText: caption }).waitFor();
      expect(await mat.locator('[data-marked]').getAttribute('data-piece')).toBe('22');
    }
    await expectAccessible(page);
    await expectFits(page);
    await button(page, 'Hint').click();
    await button(page, 'Try it myself').click();
    await button(page, 'Undo').click();
    await me.solve(mat, false);
    await page.reload();
    await button(page, 'This one again').click();
    await me.solve(mat, false);
    const address = page.url();
    await button(page, 'Another card').click();
    await loose(mat, (await cardOn(mat)).pieces[0]).waitFor();
    await page.goto(address.slice(0, -1));
    await page.getByText('This card’s id is mistyped').waitFor();
  });

  it('solves a puzzle file as people save it, and names the line of a bad one', async () => {
    const page = await open('#/ubongo/workshop');
    const choose = (text) =>
      page
        .locator('[type=file]')
        .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from(text, 'utf16le') });
    await choose('\ufeffXXX\r\nXXX\r\n\r\nXX\r\nX\r\n\r\nXX\r\nX\r\n');
    await page.getByText('2\u00a0solutions').waitFor();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await choose('{\n"board": [');
    await page.getByText('Line 2: The JSON ends too early.').waitFor();
  });

  it('says how it read a puzzle file, shows shapes that do not add up, and offers to flip', async () => {
    const page = await open('#/ubongo/workshop');
    const choose = (text) =>
      page
        .locator('[type=file]')
        .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
    await choose('###\n###\n\nx3\n##\n#\n');
    await page.getByText('Line 4 is read as a number of copies.').waitFor();
    expect(await page.getByRole('dialog').getByRole('img', { name: '## #.' }).count()).toBe(3);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await choose('###\n#..\n\n###\n..#\n');
    await page.getByText('Piece 1 fits nowhere.').waitFor();
    await page.getByText('There is one if pieces may be flipped.').waitFor();
    await page.getByRole('switch', { name: 'Pieces may flip' }).click();
    await page.getByText('1\u00a0solution').waitFor();
  });

  it('counts a puzzle file with and without flipping, unless the file has chosen', async () => {
    const page = await open('#/ubongo/workshop');
    const flipping = page.getByRole('switch', { name: 'Pieces may flip' });
    await page.locator('[type=file]').setInputFiles('examples/pentominoes.txt');
    await page.getByText('140\u00a0solutions').waitFor();
    await flipping.click();
    await page.getByText('9,356\u00a0solutions').waitFor();
    await page.getByText('2,339 without turned and mirrored copies').waitFor();
    await page.keyboard.press('Escape');
    const buffer = Buffer.from('{"board": ["###", "#.."], "pieces": [["###", "..#"]], "flip": true}');
    await page.locator('[type=file]').setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer });
    await page.getByText('1\u00a0solution').waitFor();
    expect(await flipping.count()).toBe(0);
  });

  it('keeps a real table’s tally and timer across a reload, and finds a real card’s solution', async () => {
    const page = await open('#/ubongo/companion', { before: (page) => page.clock.install() });
    await button(page, 'Score a round').click();
    await button(page, /Player 2/).click();
    await expectAccessible(page);
    await button(page, 'Save').click();
    await page.reload();
    await page.getByRole('row', { name: 'Total 0 2' }).waitFor();
    await button(page, 'Correct round 1').click();
    await button(page, /Player 1/).click();
    await button(page, 'Save').click();
    await page.getByRole('row', { name: 'Total 1 1' }).waitFor();
    await page.getByText('Options').click();
    await expectAccessible(page);

    await link(page, 'Sand timer').click();
    await expectFits(page);
    await expectAccessible(page);
    await button(page, 'Turn the timer').click();
    await page.reload();
    await button(page, 'Stop').waitFor();
    await hurryUntil(page.getByRole('timer').getByText('Time’s up!'));

    await link(page, 'Back').click();
    await link(page, 'There is always a solution').click();
    await drawCard(page, [22, 27]);
    for (const [name, pieces] of [
      ['One hint', 1],
      ['The answer', 2],
    ]) {
      await button(page, name).click();
      const label = await page.getByRole('dialog').getByRole('img').getAttribute('aria-label');
      expect(label.match(/squares/g)).toHaveLength(pieces);
      await page.keyboard.press('Escape');
    }
    await expectAccessible(page);
  });

  it('prints the box, and shows the rules with their rulings', async () => {
    const page = await open('#/ubongo/print');
    await expectAccessible(page);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download the PDF').click(),
    ]);
    expect(readFileSync(await download.path(), 'latin1')).toMatch(/^%PDF-[^]*MediaBox \[0 0 595/);
    await link(page, 'Back').click();
    await page.getByText('Options').click();
    await page.getByRole('switch', { name: 'Handicap' }).click();
    await expectAccessible(page);
    await link(page, 'Rules').click();
    await expect.poll(() => page.getByText('Our ruling', { exact: true }).count()).toBe(7);
    await expectAccessible(page);
  });
});
