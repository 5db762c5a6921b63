// A page that crashes cannot pause its race, and one that is closing cannot wait for IndexedDB. So a running race keeps
// noting its time in `localStorage`, which writes at once, and is paused at that time when it is next opened.
import * as v from 'valibot';
import { stateAfter } from '../../../table/advance.ts';
import { decide } from '../../../table/decide.ts';
import type { Millis } from '../../../table/game.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { countSchema } from '../../../validation/schemas.ts';
import { stored } from '../../storage/stored.ts';
import { LOCAL_PLAYER, type LocalLog } from './log.ts';

/** The most that a crash gives back. */
export const NOTE_EVERY: Millis = 500;

/** By code, the time at which to pause each race. */
const pauses = stored('pauses', v.record(v.string(), countSchema), {});

export function noteRunning(code: string, at: Millis): void {
  pauses.value = { ...pauses.value, [code]: at };
}

export function noteStopped(code: string): void {
  if (pauses.value[code] === undefined) return;
  pauses.value = Object.fromEntries(Object.entries(pauses.value).filter(([other]) => other !== code));
}

/** If this is a race that was left running, here or in another tab, pauses it at the last time that it was seen. */
export async function pauseIfInterrupted(log: LocalLog): Promise<void> {
  const { game, header, events } = log;
  if (!game.simultaneous) return;
  const state = stateAfter(game, null, events);
  const noted = pauses.value[header.code];
  // A game that has only just been started has never run, even if it begins with a countdown.
  const isTimed = (): boolean =>
    events.at(-1)!.type !== 'start' && (game.deadline(state.play) !== null || !game.waiting(state.play));
  if (state.phase === 'playing' && (noted !== undefined || isTimed())) {
    const at = Math.max(noted ?? 0, events.at(-1)!.at);
    const pause = decide(game, header.secret, state, { type: 'pause', by: LOCAL_PLAYER }, at);
    if (!isRefusal(pause) && !(await log.append([pause.event], pause.state))) await log.eventsAfter(state.n);
  }
  noteStopped(header.code);
}
