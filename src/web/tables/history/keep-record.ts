import { randomHex } from '../../../protocol/player.ts';
import { decide } from '../../../table/decide.ts';
import type { TableEvent } from '../../../table/event.ts';
import { canonical, makeRecord } from '../../../table/record.ts';
import { isRefusal, refuse, type Refusal } from '../../../table/refusal.ts';
import type { Replay } from '../../../table/replay.ts';
import { digest } from '../../../table/secret.ts';
import { FIRST_PERSON, me } from '../../storage/people.ts';
import { COPY_PREFIX } from '../local/archive.ts';
import { loadLog, LOCAL_PLAYER, LocalLog } from '../local/log.ts';
import { deleteSave } from '../local/saves.ts';

async function isHeldAt(code: string, events: readonly TableEvent[]): Promise<boolean> {
  const log = await loadLog(code);
  // A finished game is kept without its commands' ids.
  const text = (some: readonly TableEvent[]): string =>
    canonical(some.map((event) => ({ ...event, id: undefined }))).normalize('NFC');
  return !isRefusal(log) && text(log.events.slice(0, events.length)) === text(events);
}

/** Puts an opened file among this device's games, unless one of them holds it already, and gives that game's code. */
export async function keepRecord(replay: Replay): Promise<string | Refusal> {
  const { game, header, events, states } = replay;
  let state = states.at(-1)!;
  if (state.phase === 'lobby') return refuse('not-started');
  // Under its own code, a friend's daily game would pass for this player's try.
  const person = me.peek();
  const code = `${COPY_PREFIX}${makeRecord(header, events).events.at(-1)!.check}${person === FIRST_PERSON ? '' : `-${person}`}`;
  for (const known of [header.code, code]) if (await isHeldAt(known, events)) return known;

  const log = [...events];
  const secret = state.phase === 'over' ? replay.secret! : randomHex(32);
  if (state.phase === 'playing') {
    const decision = decide(game, secret, state, { type: 'carry-on', by: LOCAL_PLAYER }, Date.now());
    if (isRefusal(decision)) return decision;
    log.push(decision.event);
    state = decision.state;
  }
  // Only a damaged copy of this very file can be in the way.
  await deleteSave(code);
  await new LocalLog(
    game,
    { game: game.id, code, commitment: digest(secret), secret, people: [person] },
    [],
    0,
  ).append(log, state);
  return code;
}
