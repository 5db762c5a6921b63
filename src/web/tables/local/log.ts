import { ALL_GAMES, gameOrModeNamed } from '../../../games/list.ts';
import { decide, openTable, type Decision, type Proposal } from '../../../table/decide.ts';
import type { KeptSeat, TableEvent } from '../../../table/event.ts';
import type { Game } from '../../../table/game.ts';
import { makeRecord } from '../../../table/record.ts';
import { isRefusal, refuse, type Refusal } from '../../../table/refusal.ts';
import { replay, summaryOf } from '../../../table/replay.ts';
import { digest } from '../../../table/secret.ts';
import type { TableState } from '../../../table/state.ts';
import { viewOf } from '../../../table/view.ts';
import { randomHex } from '../../../protocol/player.ts';
import { loadRating } from '../../player/level.ts';
import { me, type PersonId } from '../../storage/people.ts';
import { archive, findArchived } from './archive.ts';
import { findSave, peopleOf, storedEvents, storeEvents, type Save } from './saves.ts';

/** The owner of every person's seat at a local table. */
export const LOCAL_PLAYER = 'local';

type Identity = Pick<Save, 'game' | 'code' | 'commitment' | 'secret' | 'people'>;

/** Logs that storage lacks some of. They last as long as the tab, so the game can still be played. */
const unsaved = new Map<string, LocalLog>();

/** One local game's events, written through to storage. */
export class LocalLog {
  constructor(
    readonly game: Game,
    readonly header: Identity,
    readonly events: TableEvent[],
    private saved: number,
  ) {}

  /** False if another tab has stored an event of that number. */
  async append(events: readonly TableEvent[], state: TableState): Promise<boolean> {
    const { players, scores, winners } = summaryOf(viewOf(this.game, this.header, state));
    const summary = { players: [...players], scores: [...scores], winners: [...winners] };
    const [looks, levels] = [
      state.occupants.map(({ look }) => look ?? null),
      state.occupants.map(({ level }) => level),
    ];
    const save = { ...this.header, ...summary, looks, levels, updatedAt: Date.now() };
    const result = await storeEvents(save, [...this.events, ...events], this.saved);
    if (result === 'taken' && this.saved === this.events.length) return false;
    this.events.push(...events);
    if (result === 'stored') {
      this.saved = this.events.length;
      unsaved.delete(save.code);
    } else {
      unsaved.set(save.code, this);
    }
    if (state.phase === 'over') void archive(save, [...this.events]).catch(console.warn);
    return true;
  }

  /** Takes in what other tabs have stored. */
  async eventsAfter(n: number): Promise<TableEvent[]> {
    if (this.saved === this.events.length) {
      const fresh = await storedEvents(this.header.code, this.saved);
      this.saved = this.events.push(...fresh.filter((event) => event.n > this.events.length));
    }
    return this.events.slice(n);
  }
}

type Saved = Identity & { readonly events: readonly TableEvent[] };

async function findGame(
  code: string,
  person: PersonId,
): Promise<Saved | Refusal<'no-such-game' | 'damaged-game'>> {
  const save = await findSave(code);
  const own = save && peopleOf(save).includes(person) ? save : null;
  if (own && !own.isArchived) return { ...own, events: await storedEvents(code, 0) };
  const archived = await findArchived(code, person);
  // A rematch seats the same people again.
  return own && !isRefusal(archived) ? { ...archived, people: own.people } : archived;
}

/** One of the present person's games. */
export async function loadLog(code: string): Promise<LocalLog | Refusal<'no-such-game' | 'damaged-game'>> {
  const [kept, person] = [unsaved.get(code), me.peek()];
  if (kept && peopleOf(kept.header).includes(person)) return kept;
  const found = await findGame(code, person);
  if (isRefusal(found)) return found;
  const { game, commitment, secret, people } = found;
  const checked = replay(makeRecord(found, found.events, secret), ALL_GAMES);
  if (isRefusal(checked)) return refuse('damaged-game');
  const header = { game, code, commitment, secret, people };
  return new LocalLog(checked.game, header, [...checked.events], checked.events.length);
}

/** A person has no level. */
export interface LocalSeat extends Pick<KeptSeat, 'name' | 'level' | 'look'> {
  /** Null for a guest or a bot. */
  readonly person: PersonId | null;
}

export interface LocalGame {
  readonly game: string;
  readonly options: unknown;
  readonly seats: readonly LocalSeat[];
  /** For a game that is played once, such as a day's. Where it exists already, it is left as it is. */
  readonly code?: string;
  /** The same secret gives the same dice and cards. */
  readonly secret?: string;
}

/** Stores a started game, and gives its code: its page is `#/game/CODE`. */
export async function startLocalGame(setup: LocalGame): Promise<string> {
  const { options, code = randomHex(5), secret = randomHex(32) } = setup;
  const game = gameOrModeNamed(setup.game)!;
  const hasRivals = setup.seats.length > 1;
  const ratings = hasRivals
    ? await Promise.all(setup.seats.map(({ person }) => loadRating(game.id, person)))
    : [];
  if (unsaved.has(code)) return code;
  const events: TableEvent[] = [];
  function logged(decision: Decision | Refusal): TableState {
    if (isRefusal(decision)) throw new Error(`The game cannot start: ${decision.refused}.`);
    events.push(decision.event);
    return decision.state;
  }
  const seats = setup.seats.map(({ name, level, look }, seat) => ({
    name,
    level,
    look,
    rating: ratings[seat],
    owner: level ? null : LOCAL_PLAYER,
  }));
  let state = logged(openTable(game, { options, seats, settings: { clock: null } }, Date.now()));
  const { name } = seats.find(({ owner }) => owner)!;
  const steps: Proposal[] = [
    { type: 'sit', name, entropy: '' },
    { type: 'start', maxLag: 0 },
  ];
  for (const step of steps)
    state = logged(decide(game, secret, state, { ...step, by: LOCAL_PLAYER }, Date.now()));
  const people = setup.seats.map(({ person }) => person);
  await new LocalLog(game, { game: game.id, code, commitment: digest(secret), secret, people }, [], 0).append(
    events,
    state,
  );
  return code;
}
