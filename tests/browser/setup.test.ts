import { expect, it } from 'vitest';
import { button, inBrowser, store } from './testing/browsing.ts';

inBrowser('setting up a game on one screen', (open) => {
  it('keeps each handicap with its player, through removal, undo, a newcomer and another line-up', async () => {
    const page = await open('#/ubongo', { device: 'phone' });
    const options = { side: 'hard', handicap: ['expert', 'master', 'easy'] };
    await store(page, 'plans', { ubongo: { mode: 'together', guests: ['Dad', 'Kid'], options } });
    await page.locator('summary').tap();
    const sideOf = (name) =>
      page.getByRole('group', { name }).getByRole('radio', { checked: true }).ariaSnapshot();
    async function expectSides(sides) {
      for (const [name, side] of Object.entries(sides)) await expect.poll(() => sideOf(name)).toContain(side);
    }

    await button(page, 'Remove player 2').tap();
    await expectSides({ Kid: 'Easy' });
    await button(page, 'Undo').tap();
    await expectSides({ Dad: 'Master', Kid: 'Easy' });
    await button(page, 'Remove player 2').tap();
    await button(page, 'Add a player').tap();
    await expectSides({ 'Player 1': 'Expert', Kid: 'Easy', 'Player 3': 'Hard' });
    await page.getByRole('radio', { name: 'Against bots' }).tap();
    await page.getByRole('switch', { name: /Handicap/, checked: false }).waitFor();
    await page.reload();
    await page.getByRole('radio', { name: 'One screen' }).tap();
    await page.locator('summary').tap();
    await expectSides({ 'Player 1': 'Expert', Kid: 'Easy' });
  });

  it('tells two equal names apart, and says that the highest die starts', async () => {
    const page = await open('#/dice', { device: 'phone' });
    await page.getByRole('radio', { name: 'One screen' }).tap();
    for (const n of [1, 2]) await page.getByLabel(`Name of player ${n}`).fill('Léa');
    await page.getByText(/will play as .?Léa \(2\)/).waitFor();
    await page.getByText('the highest starts').waitFor();
    await button(page, 'Play').tap();
    await page.getByText('Léa (2)').filter({ visible: true }).first().waitFor();
  });
});
