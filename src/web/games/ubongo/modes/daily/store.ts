// The present person's daily races. Only `races` may be called before they are read.
import { timesOfDay, type DailyOptions } from '../../../../../games/ubongo/daily/game.ts';
import { spentOn, type TrialTypes } from '../../../../../games/ubongo/time-trial.ts';
import { progressOfTry, RACES, triesAt, withPlayed, type Day } from '../../../../../progress/daily-race.ts';
import { randomHex } from '../../../../../protocol/player.ts';
import type { TableView } from '../../../../../table/view.ts';
import { today } from '../../../../browser/today.ts';
import { factsOf, loadFacts, note } from '../../../../storage/facts.ts';
import { me, type PersonId } from '../../../../storage/people.ts';

/** Undefined until they are read. */
export const races = (person?: PersonId): ReadonlyMap<string, Day> | undefined => factsOf(RACES, person);

/** The try that this table plays, or else the one that counts, or else a new one. */
function tryAt(day: string, code?: string, person?: PersonId): [name: string, Day] {
  const tries = triesAt(races(person)!, day);
  const fresh = {
    begunAt: Date.now(),
    times: [],
    spent: 0,
    isOnTime: day >= today(),
    code: null,
    friend: null,
  };
  return tries.find(([, one]) => one.code === code) ?? tries[0] ?? [`${day}/${randomHex(4)}`, fresh];
}

export const readDay = (day: string, code?: string): Day => tryAt(day, code)[1];

function saveTry(name: string, value: Day, person?: PersonId): void {
  note(RACES, name, value, { person, least: progressOfTry(value) });
}

export function changeDay(day: string, change: Partial<Day>, code?: string): void {
  const [name, kept] = tryAt(day, code);
  saveTry(name, { ...kept, ...change });
}

type DailyView = TableView<TrialTypes<DailyOptions>>;

/** Copies a table's progress to its day. `now` is on the game's clock. */
export function saveDay({ play, code, clock }: DailyView, now = clock.floor, person = me.peek()): void {
  const [name, kept] = tryAt(play!.options.day, code, person);
  const played = withPlayed(kept, timesOfDay(play!), spentOn(play!, now));
  saveTry(name, { ...played, code: kept.code ?? code }, person);
}

export const isTableOfDay = ({ play, code }: DailyView, person?: PersonId): boolean =>
  tryAt(play!.options.day, code, person)[1].code === code;

/** As `saveDay`, but not for a game that was opened from a file and never played here: it may be a friend's. */
export function saveOwnDay(view: DailyView, now?: number, person?: PersonId): void {
  if (isTableOfDay(view, person)) saveDay(view, now, person);
}

/** The day's result stays, and a day that is half played goes on from where it was. */
export async function saveBeforeDeleting(view: DailyView): Promise<void> {
  await loadFacts(RACES);
  saveOwnDay(view);
}

/** The day has gone on without this table, on another device or after it was deleted. Playing it would be a second try. */
export function isOvertaken({ play, code }: DailyView): boolean {
  const kept = readDay(play!.options.day, code);
  return (kept.code ?? code) !== code || kept.times.length > timesOfDay(play!).length;
}
