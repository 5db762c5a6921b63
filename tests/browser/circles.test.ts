import { afterAll, beforeAll, expect, it } from 'vitest';
import { fetchCircle, fetchWeek, removeMember } from '../../src/client/circles.ts';
import { syncFacts } from '../../src/client/me.ts';
import { newToken } from '../../src/protocol/player.ts';
import { diceFacts, newCircle, raceFacts } from '../testing/circles.ts';
import { granted } from '../testing/players.ts';
import { startServer } from '../testing/server.ts';
import { button, goTo, heading, inBrowser, link } from './testing/browsing.ts';
import { expectAccessible } from './testing/checks.ts';

const DAY = '2027-01-31';

inBrowser('a circle', (open) => {
  let server;
  beforeAll(async () => void (server = await startServer()));
  afterAll(() => server.stop());

  /** It is already Monday in Greenwich. */
  const visit = (address: string) =>
    open(address, {
      device: 'phone',
      timezoneId: 'America/Los_Angeles',
      tolerates: /404/,
      before: (page) => page.clock.install({ time: '2027-02-01T03:00:00Z' }),
    });
  async function join(page, name: string) {
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Join the circle').click();
    await heading(page, 'This week').waitFor();
  }

  it('is made and joined by its link, and one tap invites it to a table', async () => {
    const ann = await visit(server.url);
    await link(ann, 'Circles').click();
    await button(ann, 'Make a circle').click();
    await ann.getByLabel('The circle’s name').fill('<b>Us</b>');
    await ann.getByLabel('Your name').fill('Ann');
    await button(ann, 'Make the circle').click();
    const bob = await visit(await ann.getByText('#/circles/join/').textContent());
    await heading(bob, '<b>Us</b>').waitFor();
    await join(bob, 'Bob');

    await button(ann, 'Invite the circle').click();
    await button(ann, '<b>Us</b>: invited').waitFor();
    await link(bob, /Ann.* invites you/).click();
    await button(bob, 'Take a seat').click();
    await ann.getByRole('listitem').filter({ hasText: 'Bob' }).waitFor();
    expect(bob.url()).toBe(ann.url());

    await ann.goBack();
    await link(ann, '2 members').click();
    await button(ann, 'Remove Bob').click();
    await button(ann, 'Remove').click();
    await heading(ann, 'Members').and(ann.locator(':focus')).waitFor();
  });

  it('shows a daily once it is played, shares those from before joining, and closes on removal', async () => {
    const ann = newToken();
    const { id, secret } = await newCircle(server.url, ann);
    const facts = [...diceFacts(DAY, 51), ...raceFacts(DAY, [1000, 1000, 1000, 1000, 1000])];
    granted(await syncFacts(server.url, ann, { cursor: null, facts }));
    const bob = await visit(`${server.url}#/me/data`);
    const file = { format: 'tablee-player', version: 1, facts: diceFacts(DAY, 42), games: [], values: {} };
    await bob.getByLabel('Import a file').setInputFiles({
      name: 'me.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(file)),
    });
    await button(bob, 'Yes, that’s me').click();
    await bob.getByText('The file is imported.').waitFor();
    await goTo(bob, `#/circles/join/${secret}`);
    await join(bob, 'Bob');

    const rows = (game) => bob.locator(`section[data-game=${game}] li`).allTextContents();
    await expect.poll(() => rows('dice')).toEqual(['Ann51 points', 'Bob42 points']);
    expect(await rows('ubongo')).toEqual(['Ann?']);
    expect((await fetchWeek(server.url, ann, id, DAY)).rows.map(({ points }) => points)).toEqual([6, 2]);
    await expectAccessible(bob);
    await goTo(bob, '#/dice/daily');
    await link(bob, /The Martins.*: see the results/).click();

    await link(bob, '2 members').click();
    await bob.getByRole('switch', { name: 'Notifications from this circle' }).click();
    await bob.getByRole('switch', { name: 'Notifications from this circle', checked: false }).waitFor();
    await expectAccessible(bob);
    const { members } = await fetchCircle(server.url, ann, id);
    granted(await removeMember(server.url, ann, id, members[1].player));
    await bob.getByText('You are not in this circle').waitFor();
    await goTo(bob, `#/circles/join/${secret}`);
    await bob.getByText('no longer works').waitFor();
  });
});
