import * as v from 'valibot';
import { between } from '../../../validation/schemas.ts';
import { BOT_LEVELS, type Game, type Seat } from '../../../table/game.ts';
import { botNames } from '../../../table/lobby.ts';
import { cleanName, distinctNames, isName } from '../../../table/name.ts';
import { reseated } from '../../../table/seat-options.ts';
import { HAS_SERVER } from '../../browser/route.ts';
import { changeWithUndo } from '../../browser/undo.ts';
import { lookOf, profileOf } from '../../player/profile.ts';
import { FIRST_PERSON, me, people, type PersonId } from '../../storage/people.ts';
import { stored } from '../../storage/stored.ts';
import { texts } from '../../language/texts.ts';
import type { LocalGame } from './log.ts';

const t = texts('tables', 'defaultNames');

/** Who plays. The stored setup calls it `mode`. */
const LINEUPS = ['bots', 'solo', 'together', 'online'] as const;
export const OFFERED_LINEUPS = LINEUPS.filter((mode) => mode !== 'online' || HAS_SERVER);

const botsSchema = v.object({
  level: v.optional(v.picklist(BOT_LEVELS), 1),
  /** Whether bots play at the people's level, once they have one. Unless it was set, they do in place of beginners. */
  matchesBots: v.optional(v.boolean()),
});

const setupSchema = v.object({
  mode: v.optional(v.picklist(LINEUPS), 'bots'),
  /** Bots against one person. */
  rivals: v.optional(between(1, 7), 2),
  ...botsSchema.entries,
  /** Each person chooses their own bots. The first person's are stored above, as they were before there were others. */
  botsOf: v.optional(v.record(v.string(), botsSchema)),
  /** Round one screen: the other people's names as typed, and the bots that join them. */
  guests: v.optional(v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(7)), ['']),
  extras: v.optional(between(0, 6), 0),
  /** Seat by seat, who on this device sat there. Null for a guest. */
  people: v.optional(v.array(v.nullable(v.string())), []),
  options: v.optional(v.unknown(), {}),
  /** The options as each other line-up last had them. Only those that belong to one player are read back. */
  byLineup: v.optional(v.record(v.string(), v.unknown()), {}),
});

/** How the player last set a game up. */
export type LastSetup = v.InferOutput<typeof setupSchema>;

const setups = stored('plans', v.record(v.string(), setupSchema), {});

function validOptions(game: Game, options: unknown): unknown {
  const parsed = v.safeParse(game.optionsSchema, options ?? {});
  return parsed.success ? parsed.output : v.parse(game.optionsSchema, {});
}

const botCount = ({ mode, rivals, extras }: LastSetup): number =>
  ({ bots: rivals, together: extras, solo: 0, online: 0 })[mode];

/** Seat by seat, a word for each player that stays the same when others come or go. An online table has none yet. */
function playersOf(setup: LastSetup): string[] {
  if (setup.mode === 'online') return [];
  const guests = setup.mode === 'together' ? setup.guests.map((_, guest) => `guest ${guest}`) : [];
  return ['me', ...guests, ...Array.from({ length: botCount(setup) }, (_, bot) => `bot ${bot}`)];
}

/** The present person has the first seat. If they sat elsewhere, whoever had it takes theirs. */
function seatedPeople(last: LastSetup['people'], seats: number): (PersonId | null)[] {
  return Array.from({ length: seats }, (_, seat) => {
    if (seat === 0) return me.value;
    const person = (last[seat] === me.value ? last[0] : last[seat]) ?? null;
    return person !== me.value && people.value.includes(person!) ? person : null;
  });
}

function fitted(game: Game, setup: LastSetup): LastSetup {
  const guests = setup.guests.slice(0, game.maxSeats - 1);
  const rivals = Math.min(setup.rivals, game.maxSeats - 1);
  return {
    ...setup,
    guests,
    people: seatedPeople(setup.people, guests.length + 1),
    rivals,
    extras: Math.min(setup.extras, game.maxSeats - 1 - guests.length),
  };
}

const savedSetupOf = (game: Game): LastSetup => setups.value[game.id] ?? v.parse(setupSchema, {});

function withOwnBots(setup: LastSetup): LastSetup {
  if (me.value === FIRST_PERSON) return setup;
  const { level, matchesBots } = setup.botsOf?.[me.value] ?? v.parse(botsSchema, {});
  return { ...setup, level, matchesBots };
}

/** Every game's stored setup, once this one is the present person's. */
function setupsWith(game: Game, setup: LastSetup): Record<string, LastSetup> {
  if (me.value === FIRST_PERSON) return { ...setups.value, [game.id]: setup };
  const { level, matchesBots } = savedSetupOf(game);
  const botsOf = { ...setup.botsOf, [me.value]: v.parse(botsSchema, setup) };
  return { ...setups.value, [game.id]: { ...setup, level, matchesBots, botsOf } };
}

export function lastSetupOf(game: Game): LastSetup {
  const saved = withOwnBots(savedSetupOf(game));
  const setup = fitted(game, { ...saved, mode: OFFERED_LINEUPS.includes(saved.mode) ? saved.mode : 'bots' });
  return {
    ...setup,
    options: reseated(game, validOptions(game, setup.options), [...playersOf(setup).keys()]),
  };
}

/** Each player keeps their own options, such as a handicap, and so does each line-up. */
export function changeSetup(game: Game, change: Partial<LastSetup>): void {
  const before = lastSetupOf(game);
  const next = fitted(game, { ...before, ...change });
  if (next.mode === before.mode) {
    const from = playersOf(next).map((player) => playersOf(before).indexOf(player));
    next.options = reseated(
      game,
      next.options,
      from.map((seat) => (seat < 0 ? null : seat)),
    );
  } else {
    const remembered = validOptions(game, before.byLineup[next.mode]);
    next.options = reseated(game, next.options, [...playersOf(next).keys()], remembered);
    next.byLineup = { ...before.byLineup, [before.mode]: before.options };
  }
  setups.value = setupsWith(game, next);
}

/** `text` says what was done, beside the offer to undo it. */
export function removeGuest(game: Game, seat: Seat, text: string): void {
  const setup = lastSetupOf(game);
  const options = reseated(game, setup.options, [...playersOf(setup).keys()].toSpliced(seat, 1));
  const guests = setup.guests.toSpliced(seat - 1, 1);
  changeWithUndo(
    setups,
    setupsWith(game, { ...setup, guests, people: setup.people.toSpliced(seat, 1), options }),
    text,
  );
}

/** The name of someone who has typed none. */
export function defaultName({ mode }: LastSetup, seat: number): string {
  return mode === 'together' ? t.player({ n: seat + 1 }) : t.me;
}

/** Seat by seat, as typed. */
export const typedNames = ({ people, guests }: LastSetup): string[] =>
  people.map((person, seat) => (person === null ? guests[seat - 1]! : profileOf(person).name));

export function seatsOf(setup: LastSetup): LocalGame['seats'] {
  const typed = typedNames(setup)
    .slice(0, setup.mode === 'together' ? undefined : 1)
    .map(cleanName);
  const names = distinctNames(typed.map((name, seat) => (isName(name) ? name : defaultName(setup, seat))));
  const bots = botNames(names).slice(0, botCount(setup));
  return [
    ...names.map((name, seat) => {
      const person = setup.people[seat] ?? null;
      return { name, level: null, person, look: person === null ? undefined : lookOf(person) };
    }),
    ...bots.map((name) => ({ name, level: setup.level, person: null })),
  ];
}
