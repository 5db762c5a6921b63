// Turns an event into what the store writes for it.
import { randomBytes } from 'node:crypto';
import { CODE_LENGTH } from '../../protocol/code.ts';
import type { Decision } from '../../table/decide.ts';
import type { Game, Millis } from '../../table/game.ts';
import { isActive, ownersOf, type TableState } from '../../table/state.ts';
import { randomCode } from '../store/random-code.ts';
import type { EventWrite } from '../store/append.ts';
import { WHILE_OCCUPIED, type NewTableWrite } from '../store/store.ts';
import { notificationsOf } from './notifications.ts';
import { capacityOf, summaryOf } from './summary.ts';

/** How long a public table stays listed while nobody has sat down. */
const LISTED_EMPTY: Millis = 60_000;

/** The longest that "Play now" lets anyone wait for bots. */
const PATIENCE: Millis = 10_000;

/** Whether one more player would have a game within seconds, whatever the host does. */
function startsSoon(
  { settings: { startAt, botsAfter }, occupants, openedAt }: TableState,
  now: Millis,
): boolean {
  if (startAt === null) return false;
  return (
    occupants.length + 1 >= startAt || (botsAfter !== null && openedAt + botsAfter * 1000 <= now + PATIENCE)
  );
}

function listing(game: Game, { event, state }: Decision): Pick<EventWrite, 'vacancies' | 'listed_until'> {
  const { phase, settings, occupants } = state;
  const free = capacityOf(game, state) - occupants.length;
  // At a rematch, nobody else may sit until the players of the last game have.
  if (phase === 'lobby' && settings.listed && free > 0 && occupants.every(({ ready }) => ready)) {
    const vacancies = startsSoon(state, event.at) ? free : 0;
    if (occupants.some(isActive)) return { vacancies, listed_until: WHILE_OCCUPIED };
    if (occupants.length === 0) return { vacancies, listed_until: event.at + LISTED_EMPTY };
  }
  return { vacancies: 0, listed_until: null };
}

export function eventWriteOf(
  game: Game,
  code: string,
  before: TableState | null,
  decision: Decision,
  wakeAt: Millis | null,
): EventWrite {
  const { event, state } = decision;
  const { vacancies, listed_until } = listing(game, decision);
  return {
    code,
    n: event.n,
    body: JSON.stringify(event),
    phase: state.phase,
    public_up_to: state.publicUpTo,
    wake_at: wakeAt,
    updated_at: event.at,
    vacancies,
    listed_until,
    summary: summaryOf(game, state),
    owners: state.phase === 'lobby' && state.occupants !== before?.occupants ? ownersOf(state) : null,
    ...(before && { notifications: notificationsOf(game, code, before, decision) }),
  };
}

export const newSecret = (): string => randomBytes(32).toString('hex');

/** With a new code and a new secret. */
export function newTableWriteOf(game: Game, opened: Decision): NewTableWrite {
  const code = randomCode(CODE_LENGTH);
  return {
    ...eventWriteOf(game, code, null, opened, null),
    game: game.id,
    secret: newSecret(),
  };
}
