import * as v from 'valibot';
import { between } from '../../../validation/schemas.ts';
import { BOT_LEVELS, type Game } from '../../../table/game.ts';
import { BOT_NAMES } from '../../../table/lobby.ts';
import { cleanName, distinctNames, isName } from '../../../table/name.ts';
import { preferences } from '../../storage/preferences.ts';
import { stored } from '../../storage/stored.ts';
import { texts } from '../../language/texts.ts';
import type { LocalGame } from './log.ts';

const t = texts('tables', 'defaultNames');

/** Who plays. The stored setup calls it `mode`. */
export const LINEUPS = ['bots', 'solo', 'together', 'online'] as const;

const setupSchema = v.object({
  mode: v.optional(v.picklist(LINEUPS), 'bots'),
  /** Bots against one person. */
  rivals: v.optional(between(1, 7), 2),
  level: v.optional(v.picklist(BOT_LEVELS), 1),
  /** Round one screen: the other people's names as typed, and the bots that join them. */
  guests: v.optional(v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(7)), ['']),
  extras: v.optional(between(0, 6), 0),
  options: v.optional(v.unknown(), {}),
});

/** How the player last set a game up. */
export type LastSetup = v.InferOutput<typeof setupSchema>;

const setups = stored('plans', v.record(v.string(), setupSchema), {});

export function lastSetupOf(game: Game): LastSetup {
  const setup = setups.value[game.id] ?? v.parse(setupSchema, {});
  const options = v.safeParse(game.optionsSchema, setup.options);
  const guests = setup.guests.slice(0, game.maxSeats - 1);
  return {
    ...setup,
    guests,
    rivals: Math.min(setup.rivals, game.maxSeats - 1),
    extras: Math.min(setup.extras, game.maxSeats - 1 - guests.length),
    options: options.success ? options.output : v.parse(game.optionsSchema, {}),
  };
}

export function changeSetup(game: Game, change: Partial<LastSetup>): void {
  setups.value = { ...setups.value, [game.id]: { ...lastSetupOf(game), ...change } };
}

/** The name of someone who has typed none. */
export function defaultName({ mode }: LastSetup, seat: number): string {
  return mode === 'together' ? t.player({ n: seat + 1 }) : t.me;
}

export function seatsOf(setup: LastSetup): LocalGame['seats'] {
  const typed = [preferences.value.name, ...(setup.mode === 'together' ? setup.guests : [])].map(cleanName);
  const people = distinctNames(typed.map((name, seat) => (isName(name) ? name : defaultName(setup, seat))));
  const count = { bots: setup.rivals, together: setup.extras, solo: 0, online: 0 }[setup.mode];
  const bots = BOT_NAMES.filter((name) => !people.includes(name)).slice(0, count);
  return [
    ...people.map((name) => ({ name, level: null })),
    ...bots.map((name) => ({ name, level: setup.level })),
  ];
}
