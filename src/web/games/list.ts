import type { ComponentType } from 'preact';
import type { GameId } from '../../games/list.ts';
import type { Area } from '../../i18n/catalogue.ts';
import type { DailyState } from '../../progress/daily.ts';
import { dayOfCode as dayOfDiceCode } from '../../progress/dice.ts';
import type { PathState } from '../../progress/path.ts';
import { prefetchTexts } from '../language/texts.ts';
import type { GameUi, TableUi } from '../tables/shared/game-ui.ts';
import * as dice from './dice/cover.tsx';
import { pathState as dicePath } from './dice/learn/next.ts';
import { dailyState as diceDaily } from './dice/modes/daily/state.ts';
import * as ubongoBig from './ubongo-big/cover.tsx';
import * as ubongo from './ubongo/cover.tsx';
import { CLIMB_PREFIX, DAY_PREFIX, dayOfCode } from './ubongo/modes/codes.ts';
import { dailyState as ubongoDaily } from './ubongo/modes/daily/state.ts';
import { pathState as ubongoPath } from './ubongo/modes/path/next.ts';

/** A game's screens, which are fetched when they are first shown. */
interface Screens {
  /** The catalogues to fetch beside the code, which saves a round trip. */
  readonly areas: readonly Area[];
  load(): Promise<{ ui: unknown }>;
}

/** A game with rules and records of its own, which only one of its box's pages or a games night starts. */
interface Mode extends Screens {
  /** Its id in `ALL_GAMES`. */
  readonly id: string;
  /** What a list of games calls it. */
  title(): string;
  /** The page that starts it, as in `#/BOX/NAME`, and how the codes of the tables that it opens begin. */
  readonly page?: { readonly name: string; readonly codePrefix: string };
  /** The day that a table of this code plays, in a mode that has one for each. */
  dayOf?(code: string): string | undefined;
}

interface BoxTexts {
  readonly name: string;
  /** What tells it from the other boxes, in one line on a small phone. */
  readonly gist: string;
  readonly tagline: string;
  readonly players: string;
  readonly edition: string;
}

/** A game's box: what the home page shows before any of the game is loaded. */
export interface Box extends Screens {
  readonly id: GameId;
  readonly Cover: ComponentType<{ class?: string }>;
  readonly text: BoxTexts;
  readonly modes?: readonly Mode[];
  /** The day that a table of this code plays, if it is the one of `#/BOX/daily`. */
  dayOf?(code: string): string | undefined;
}

/** A box that also has a daily and a path. */
export interface DailyBox extends Box {
  readonly text: BoxTexts & {
    readonly dailyLink: string;
    readonly pathLink: string;
    nextStep(step: { n: number }): string;
  };
  /** Where the player stands at `#/BOX/daily` and `#/BOX/path`. Each is undefined until their facts are read. */
  dailyState(): DailyState | undefined;
  pathState(): PathState | undefined;
}

export const BOXES: readonly (Box | DailyBox)[] = [
  {
    id: 'ubongo',
    Cover: ubongo.Cover,
    text: ubongo.text,
    dailyState: ubongoDaily,
    pathState: ubongoPath,
    areas: ['ubongo'],
    load: () => import('./ubongo/ui.tsx'),
    modes: [
      {
        id: 'ubongo-daily',
        title: () => ubongo.text.daily,
        page: { name: 'daily', codePrefix: DAY_PREFIX },
        dayOf: dayOfCode,
        areas: ['ubongo', 'ubongo-modes'],
        load: () => import('./ubongo/modes/daily/ui.tsx'),
      },
      {
        id: 'ubongo-climb',
        title: () => ubongo.text.climb,
        page: { name: 'climb', codePrefix: CLIMB_PREFIX },
        areas: ['ubongo', 'ubongo-modes'],
        load: () => import('./ubongo/modes/climb/ui.tsx'),
      },
      {
        id: 'ubongo-duplicate',
        title: () => ubongo.text.duplicate,
        areas: ['ubongo', 'ubongo-modes'],
        load: () => import('./ubongo/modes/duplicate/ui.tsx'),
      },
    ],
  },
  {
    id: 'ubongo-big',
    Cover: ubongoBig.Cover,
    text: ubongoBig.text,
    areas: ['ubongo', 'ubongo-big'],
    load: () => import('./ubongo-big/ui.tsx'),
    modes: [
      {
        id: 'ubongo-big-duplicate',
        title: () => ubongoBig.text.duplicate,
        areas: ['ubongo', 'ubongo-big', 'ubongo-modes'],
        load: () => import('./ubongo-big/modes/duplicate/ui.tsx'),
      },
    ],
  },
  {
    id: 'dice',
    Cover: dice.Cover,
    text: dice.text,
    dailyState: diceDaily,
    pathState: dicePath,
    areas: ['dice'],
    dayOf: dayOfDiceCode,
    load: () => import('./dice/ui.tsx'),
  },
];

export const hasDaily = (box: Box): box is DailyBox => 'dailyState' in box;

export const DAILY_BOXES = BOXES.filter(hasDaily);

export function boxNamed(id: string): Box | undefined {
  return BOXES.find((box) => box.id === id);
}

const MODES = BOXES.flatMap((box) => box.modes ?? []);

export const modeNamed = (id: string): Mode | undefined => MODES.find((mode) => mode.id === id);

/** The box that a game or a mode belongs to. */
export function boxOf(id: string): Box | undefined {
  return BOXES.find((box) => box.id === id || box.modes?.some((mode) => mode.id === id));
}

/** The address of the page that starts a day's or a mode's table of this code. Undefined for any other code. */
export function pageOfCode(code: string): string[] | undefined {
  const box = BOXES.find(({ dayOf }) => dayOf?.(code));
  if (box) return [box.id, 'daily'];
  const mode = MODES.find(({ page }) => page && code.startsWith(page.codePrefix));
  const day = mode?.dayOf?.(code);
  return mode && [boxOf(mode.id)!.id, mode.page!.name, ...(day ? [day] : [])];
}

/** The name of a game or a mode. */
export function titleOf(id: string): string {
  return modeNamed(id)?.title() ?? boxNamed(id)!.text.name;
}

async function loadScreens(screens: Screens): Promise<unknown> {
  prefetchTexts(screens.areas);
  return (await screens.load()).ui;
}

/** The page hands a game only its own views and options, so it need not know their types. */
export async function loadUi(id: string): Promise<GameUi> {
  const box = boxNamed(id);
  if (!box) throw new Error(`No game is called ${id}.`);
  return (await loadScreens(box)) as GameUi;
}

/** The screens of a game or a mode. */
export async function loadTableUi(id: string): Promise<TableUi> {
  const mode = modeNamed(id);
  return mode ? ((await loadScreens(mode)) as TableUi) : loadUi(id);
}
