// Every screen, each reached on a phone that has games and scores to lose. A new screen adds a line here.
import type { Page } from 'playwright-core';
import { afterAll, beforeAll } from 'vitest';
import { newToken } from '../../../src/protocol/player.ts';
import { NO_LIMITS, startServer } from '../../testing/server.ts';
import { button, store, type Open } from './browsing.ts';
import { playShortTurn, rollButton, stopButton } from './dice.ts';
import { fillStorage, fixture } from './storage.ts';
import { hurryUntil, openPile } from './ubongo-player.ts';

type Step = (page: Page) => Promise<unknown>;

const press =
  (name: string | RegExp): Step =>
  (page) =>
    button(page, name).click();
const until =
  (name: string | RegExp): Step =>
  (page) =>
    button(page, name).first().waitFor();
const setUp =
  (game: string, plan: object): Step =>
  (page) =>
    store(page, 'plans', { [game]: plan });
const drawPile: Step = async (page) => {
  const colour = await openPile(page).getAttribute('data-colour');
  const pile = openPile(page).and(page.locator(`[data-colour=${colour}]`));
  await pile.click();
  await pile.waitFor({ state: 'hidden' });
};
const untilCard: Step = (page) => hurryUntil(page.getByRole('img', { name: /^Pieces: / }));
const roll: Step = (page) =>
  rollButton(page)
    .click()
    .then(() => stopButton(page).waitFor());
const playOverDays: Step = (page) => page.getByRole('radio', { name: 'Play over days' }).check();
const lobbyOf = (game: string) => [
  `#/${game}`,
  setUp(game, { mode: 'online' }),
  press('Open a table'),
  until('Start the game'),
];

const DICE_GAME = '#/game/ec17e5a1de';
const finishDice: Step = async (page) => {
  await stopButton(page).click();
  for (let round = 2; round < 6; round++) await playShortTurn(page);
  await hurryUntil(page.getByRole('heading', { name: 'Game over' }));
};

/** An address, and the steps that lead on from it. */
export const SCREENS: Record<string, readonly (string | Step)[]> = {
  home: ['#/'],
  about: ['#/about'],
  'my games': ['#/games'],
  'who is playing': ['#/', press(/^Player: /)],
  'my profile': ['#/me'],
  'a new person': ['#/me/new'],
  'my devices': ['#/me/devices'],
  'my data': ['#/me/data'],
  'linking this device': ['#/link'],
  'a circle': [
    '#/circles',
    press('Make a circle'),
    (page) => page.getByLabel('The circle’s name').fill('Us'),
    press('Make the circle'),
    until('Share the link'),
  ],
  'a wrong address': ['#/nowhere'],
  'Ubongo’s front page': ['#/ubongo'],
  'Ubongo’s rules': ['#/ubongo/rules'],
  'Ubongo’s tutorial': ['#/ubongo/tutorial'],
  'a paused race': ['#/game/debbbe649d'],
  'a race': [
    '#/ubongo',
    setUp('ubongo', { mode: 'bots', options: { timer: 'none' } }),
    press('Play'),
    drawPile,
    untilCard,
  ],
  'a race round one screen': [
    '#/ubongo',
    setUp('ubongo', { mode: 'together' }),
    press('Play'),
    drawPile,
    drawPile,
    untilCard,
  ],
  'a race’s replay': ['#/game/debbbe649d/replay'],
  'the daily race': ['#/ubongo/daily'],
  'an earlier day': ['#/ubongo/daily/2027-01-30'],
  'Ubongo’s path': ['#/ubongo/path'],
  'a level of the path': ['#/ubongo/path/30'],
  'the climb': ['#/ubongo/climb'],
  practice: ['#/ubongo/practice/143zzr7cve'],
  'the workshop': ['#/ubongo/workshop'],
  'progress at Ubongo': ['#/ubongo/progress'],
  bests: ['#/ubongo/bests'],
  'the tally': ['#/ubongo/companion'],
  'the sand timer': ['#/ubongo/companion/timer'],
  'the solution finder': ['#/ubongo/companion/solution'],
  printing: ['#/ubongo/print'],
  'printing the big box': ['#/ubongo-big/print'],
  'progress at the big box': ['#/ubongo-big/progress'],
  'the big box’s rules': ['#/ubongo-big/rules'],
  'the big box’s tutorial': ['#/ubongo-big/tutorial'],
  'practice with the big box': ['#/ubongo-big/practice/15427zw3566'],
  'the big box’s rows': ['#/ubongo-big', press('Play'), until(/^Row\s1/)],
  'the dice’s front page': ['#/dice'],
  'the dice’s rules': ['#/dice/rules'],
  'the dice’s tutorial': ['#/dice/tutorial'],
  'a game of dice': [DICE_GAME],
  'counting by hand': [
    '#/dice',
    setUp('dice', { mode: 'solo', options: { byHand: true } }),
    press('Play'),
    roll,
    press(/^Stop ./),
    until(/^Score 0/),
  ],
  'a game’s results': [DICE_GAME, finishDice],
  'a game’s review': [`${DICE_GAME}/review`],
  'the daily game': ['#/dice/daily'],
  'the dice lessons': ['#/dice/path'],
  'a dice lesson': ['#/dice/path/15'],
  'the trainer': ['#/dice/trainer'],
  'the pad': ['#/dice/pad'],
  'my dice': ['#/dice/own'],
  'Ubongo’s lobby': lobbyOf('ubongo'),
  'a table for days': ['#/dice', setUp('dice', { mode: 'online' }), playOverDays],
  'a slow game’s lobby': lobbyOf('dice').toSpliced(2, 0, playOverDays),
  'setting up a games night': ['#/n'],
  'an online game': [...lobbyOf('dice'), press('Add a bot: Regular'), press('Start the game')],
};

const { values, tables, events } = fixture('browser-1');
const OWNED = {
  tables,
  events,
  values: { ...values, 'tablee.dice-pad': fixture('dice-pad-2'), 'tablee.dice-own': fixture('dice-own') },
};

/** Starts a server for the suite, and gives the way to open a screen by its name. */
export function useScreens(open: Open) {
  let server;
  beforeAll(async () => void (server = await startServer({ env: NO_LIMITS })));
  afterAll(() => server.stop());
  return async (name: string, prepare?: Step): Promise<Page> => {
    const [address, ...steps] = SCREENS[name];
    const before = async (page: Page) => {
      await page.clock.install({ time: '2027-01-31T12:00:00' });
      await prepare?.(page);
      page.on('filechooser', () => undefined);
    };
    const page = await open(`${server.url}icon.svg`, {
      device: 'phone',
      reducedMotion: 'reduce',
      before,
      // 401 is for a request that was on its way when its player was deleted.
      tolerates: /favicon|40[14]/,
    });
    // A test may delete its player, whose token then never works again.
    const values = { ...OWNED.values, 'tablee.token': { version: 1, value: newToken() } };
    await fillStorage(page, { ...OWNED, values });
    await page.goto(`${server.url}${address}`);
    await page.locator('main').waitFor();
    for (const step of steps) await step(page);
    return page;
  };
}
