import type { Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { fetchTournament } from '../../src/client/http.ts';
import { playTournament } from '../../src/client/play-tournament.ts';
import { connectTournament } from '../../src/client/tournament.ts';
import { newToken } from '../../src/protocol/player.ts';
import { openEvening, until } from '../testing/evening.ts';
import { startServer } from '../testing/server.ts';
import { button, goTo, heading, inBrowser, link } from './testing/browsing.ts';
import { expectAccessible, expectFits } from './testing/checks.ts';
import { playShortTurn, rollButton } from './testing/dice.ts';
import { doubleTap } from './testing/pace.ts';
import { expectGames, shownCode, typeCode } from './testing/player.ts';
import { fixture } from './testing/storage.ts';
import { cardOn, matOf, player } from './testing/ubongo-player.ts';

const RESTARTING = /WebSocket|ERR_CONNECTION|favicon/;

const says = (page: Page, text: string | RegExp) => page.getByRole('main').getByText(text).first().waitFor();
const dialog = (page: Page, name: string | RegExp) => page.getByRole('dialog', { name });
const playerRow = (within: Page | Locator, name: string) =>
  within.getByRole('listitem').getByRole('button', { name });

inBrowser('a games night', (open) => {
  let server;
  const connections = [];
  beforeAll(async () => void (server = await startServer()));
  afterEach(() => connections.splice(0).forEach((connection) => connection.close()));
  afterAll(() => server.stop());

  const visit = (address: string, device = 'phone') =>
    open(`${server.url}${address}`, { device, reducedMotion: 'reduce', tolerates: RESTARTING });

  async function join(page: Page, name: string): Promise<Page> {
    await page.getByLabel('Name', { exact: true }).fill(name);
    await doubleTap(button(page, 'Join'));
    return page;
  }

  async function evening(programme) {
    const opened = await openEvening(server.url, programme);
    connections.push(opened);
    return opened;
  }

  it('runs an evening with an organiser, a television, phones and bots, through a reload and a restart', async () => {
    const organiser = await visit('#/n', 'desktop');
    await says(organiser, /3 rounds · about \d+ min/);
    await expectAccessible(organiser);
    await button(organiser, 'Drop round 1').click();
    await button(organiser, 'Change round 2').click();
    await organiser.getByText('Options').click();
    for (let cards = 5; cards > 2; cards--)
      await organiser.getByRole('group', { name: 'Cards', exact: true }).getByRole('button').first().click();
    await button(organiser, 'Save').click();
    await organiser.getByRole('switch', { name: 'I play too' }).uncheck();
    await button(organiser, 'Open the games night').click();
    await says(organiser, 'Nobody has joined yet');
    const code = organiser.url().slice(-7);
    const television = await visit(`n/${code}`, 'desktop');
    await link(television, 'Big screen').click();
    await says(television, 'Scan');

    // A round that is dropped by mistake comes back in its place.
    const programme = async () => (await fetchTournament(server.url, code)).rounds.map(({ game }) => game);
    await button(organiser, 'Drop round 1').click();
    await button(organiser, 'Undo').click();
    await expect.poll(programme).toEqual(['dice', 'ubongo']);

    const ann = await visit('');
    await button(ann, 'Join with a code').tap();
    await ann.getByLabel('Code or link').fill(code.toLowerCase());
    await button(ann, 'Join').tap();
    await heading(ann, 'Come and play!').waitFor();
    await expectAccessible(ann);
    await join(ann, 'Ann');
    await heading(ann, /You’re in, .?Ann/).waitFor();
    for (const name of ['Pixel', 'Turbo']) {
      connections.push(connectTournament({ server: server.url, code, token: newToken() }));
      void playTournament(connections.at(-1), name, 0);
    }
    await says(organiser, '3 players are here');
    await says(television, 'Turbo');
    await expectAccessible(organiser);

    // Dice at one table. Bob comes too late for it.
    await doubleTap(button(organiser, 'Start round 1'));
    let scored = await playShortTurn(ann);
    await expectFits(ann);
    const bob = await join(await visit(`n/${code}`), '<b>Bob</b>');
    await heading(bob, 'You play in the next round').waitFor();
    await says(bob, '1 table is still playing.');
    await ann.reload();
    scored += await playShortTurn(ann);
    await button(organiser, 'Pause').click();
    await heading(ann, 'The organiser has paused the game').waitFor();
    expect(await rollButton(ann).count()).toBe(0);
    await expectFits(ann);
    await server.restart();
    await button(organiser, 'Resume for everyone').click();
    for (let turn = 2; turn < 6; turn++) scored += await playShortTurn(ann);
    await heading(ann, /points in round 1/).waitFor();
    await expectAccessible(ann);

    // Ann looks at the replay, and is called back for Ubongo.
    await link(ann, /^Replay/).tap();
    await ann.getByRole('slider').waitFor();
    await button(organiser, 'Start round 2').click();
    const hands = await player(ann, 'touch');
    await button(ann, 'First card').tap();
    const card = await hands.solve();
    await button(ann, 'Next card').tap();
    await says(ann, '2/2');
    await expectFits(ann);
    await hands.solve();
    await button(ann, 'See the result').tap();
    await heading(ann, 'You have finished!').waitFor();
    await button(bob, 'First card').tap();
    expect(await cardOn(matOf(bob))).toEqual(card);
    await says(ann, '1 player is still playing.');
    await button(organiser, 'End the round').click();
    await organiser.getByText('The cards solved so far count').waitFor();
    await button(dialog(organiser, 'End this round now?'), 'End the round').click();

    for (const page of [organiser, ann, bob]) await heading(page, 'Standings').waitFor();
    const { phase, standings, rounds } = await fetchTournament(server.url, code);
    const markOf = (name, { seats, marks }) =>
      marks.flat()[seats.flat().indexOf(standings.find((one) => one.name === name).key)];
    expect(phase).toBe('over');
    expect(rounds.map((round) => markOf('Ann', round).score)).toEqual([scored, 2]);
    expect(markOf('<b>Bob</b>', rounds[1]).score).toBe(0);
    await says(television, standings[0].name);
    await says(ann, '<b>Bob</b>');

    // Both games are Ann's own, and Bob's stopped one has a page and a replay, but no rematch.
    await expectGames(ann, 2);
    await goTo(bob, '#/games');
    await link(bob, 'Ubongo: all at once').tap();
    await heading(bob, 'Stopped at 0 cards').waitFor();
    await link(bob, 'Results of the games night').waitFor();
    expect(await button(bob, /Rematch|Play again/).count()).toBe(0);
    await link(bob, 'Replay').tap();
    await bob.getByRole('slider').press('End');
    await bob.getByRole('img', { name: /^Pieces: / }).waitFor();
  });

  it('lets an organiser who plays run it from their table, and from another device', async () => {
    const zoe = await visit('#/n');
    await zoe.evaluate(
      (plan) => localStorage.setItem('tablee.drafts', JSON.stringify(plan)),
      fixture('night-drafts-1'),
    );
    await zoe.reload();
    await goTo(zoe, '#/');
    expect(await link(zoe, 'Back to the games night').getAttribute('href')).toBe('#/n/KXQMRTB');
    await goTo(zoe, '#/n');
    await says(zoe, 'English edition');
    await button(zoe, 'Open the games night').tap();
    await join(zoe, 'Zoé');
    const code = zoe.url().slice(-7);
    const max = await join(await visit(`n/${code}`), 'Max');
    await playerRow(zoe, 'Max').tap();
    await zoe.getByRole('radio', { name: 'Much help' }).tap();
    await zoe.getByText('2 more points for each turn.').first().waitFor();
    await expectAccessible(zoe);
    await button(zoe, 'Close').tap();
    await button(zoe, 'Start round 1').tap();

    // Max resigns, and his phone dies. The round's end leaves Zoé's dialogs open.
    await playShortTurn(zoe);
    await button(zoe, 'Menu').tap();
    await button(zoe, 'Organise').tap();
    await button(zoe, 'Add a round').tap();
    await button(max, 'Menu').tap();
    await button(max, 'Resign').tap();
    await max.getByText('You get no points for this round.').waitFor();
    await button(dialog(max, 'Resign this game?'), 'Resign').tap();
    await heading(max, 'You are out of this round').waitFor();
    await max.close();
    await button(zoe, 'Add this round').tap();
    await button(zoe, 'End the round').tap();
    await button(dialog(zoe, 'End this round now?'), 'End the round').tap();
    await playerRow(dialog(zoe, 'Organise'), 'Max').tap();
    await zoe.getByText('+100 points in round 1').waitFor({ state: 'attached' });

    const borrowed = await join(await visit(`n/${code}`), 'Again');
    await zoe.getByText('Back on another phone?').tap();
    await zoe.getByLabel('Has just joined as').selectOption('Again');
    await button(zoe, 'Hand the place over').tap();
    await says(borrowed, 'Place 2 of 2');

    await button(dialog(zoe, 'Organise'), 'Organise from another device').tap();
    const laptop = await visit('', 'desktop');
    await typeCode(laptop, await shownCode(zoe));
    await button(laptop, 'Yes, that’s me').click();
    await zoe.getByText('Your other device is linked.').waitFor();
    await goTo(laptop, '#/n');
    await link(laptop, code).click();
    await button(laptop, 'Start round 2').click();
    await button(borrowed, 'Menu').waitFor();
    await dialog(zoe, 'Organise').waitFor({ state: 'detached' });
  });

  it('says to each phone why it is not playing, and takes it back', async () => {
    const night = await evening({ rounds: Array(3).fill({ game: 'dice', format: 'duplicate' }) });
    const { organiser } = night;
    await organiser.send({ type: 'door', closed: true });
    const ann = await visit(`n/${night.code}`);
    await heading(ann, 'The door is closed').waitFor();
    await organiser.send({ type: 'door', closed: false });
    await join(ann, 'Ann');
    void night.bot('Pixel');
    await night.join('Slow');
    await until(organiser, ({ view }) => view.standings.length === 3);
    const { key } = organiser.view.standings.find(({ name }) => name === 'Ann');
    await organiser.send({ type: 'rename', key, name: 'Anna' });
    await button(ann, 'Change my name or face').tap();
    await button(ann, 'Save').tap();
    await ann
      .getByText(/Here, you are called .?Anna/)
      .first()
      .waitFor();
    await goTo(ann, '#/');
    await ann.reload();
    await link(ann, 'Back to the games night').tap();
    const round = await night.startRound();
    await playShortTurn(ann);

    // Her table's own address leads back to the night, and its record waits for the round's end.
    const table = round.tables[round.seats.flat().indexOf(key)];
    await goTo(ann, `#/t/${table}/replay`);
    await says(ann, 'This game can be seen once the round is over.');
    await goTo(ann, `#/t/${table}`);
    await ann.waitForURL(`**/#/n/${night.code}`);
    await rollButton(ann).waitFor();

    await organiser.send({ type: 'remove', key });
    await heading(ann, 'The organiser has removed you').waitFor();
    await organiser.send({ type: 'end-round', round: round.key });
    await until(organiser, ({ view }) => view.rounds[0].phase === 'over');
    await organiser.send({ type: 'readmit', key });
    await button(ann, 'Leave the games night').tap();
    await heading(ann, 'You have left').waitFor();
    await night.startRound();
    await button(ann, 'Come back').tap();
    await heading(ann, 'You sit this round out').waitFor();
    await organiser.send({ type: 'follow', pause: 3600 });
    await organiser.send({ type: 'end-round', round: organiser.view.rounds[1].key });
    await says(ann, 'Round 3 starts in');
    await organiser.send({ type: 'follow', pause: 0 });
    await rollButton(ann).waitFor();
  });
});
