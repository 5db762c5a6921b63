import { openTable } from '../decide.ts';
import { makeRecord, publicRecord } from '../record.ts';
import { isRefusal } from '../refusal.ts';
import { digest } from '../secret.ts';
import { Table } from '../table.ts';

const settled = () => new Promise((resolve) => setImmediate(resolve));

/** A table in a venue whose clock moves only when told to. People are named, and bots given by their level. */
export async function inLobby(
  game,
  players,
  { options = {}, settings = {}, seats = [], maxLag = 0, secret = 'seed', tournament = undefined } = {},
) {
  let now = 1_000_000;
  let ids = 0;
  const timers = new Set();
  const opened = openTable(game, { options, settings, seats, tournament }, now);
  if (isRefusal(opened)) throw new Error(opened.refused);
  const header = { game: game.id, code: 'TEST', commitment: digest(secret) };
  const log = [opened.event];
  const views = [];
  const errors = [];
  const disk = { isFull: false };
  const venue = {
    maxLag,
    now: () => now,
    schedule(callback, delay) {
      const timer = { callback, at: now + delay };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    async append({ event }) {
      if (disk.isFull) throw new Error('The disk is full.');
      if (event.n !== log.length + 1) return false;
      log.push(JSON.parse(JSON.stringify(event)));
      return true;
    },
    eventsAfter: async (n) => log.slice(n),
    publish: (view) => views.push(view),
    report: (error) => errors.push(error),
  };
  const load = () => new Table(game, header, secret, [...log], venue);
  const here = {
    table: load(),
    load,
    log,
    views,
    errors,
    disk,
    now: () => now,
    view: () => here.table.view(),
    play: () => here.table.view().play,
    send: (by, action, lag = 0) => here.table.submit(by, { id: `c${ids++}`, action }, lag),
    move: (seat, move, lag = 0) => here.send(String(players[seat]), { type: 'move', seat, move }, lag),
    record: () => makeRecord(header, log, secret),
    publicRecord: () => publicRecord(header, log, here.table.state, secret),
    async wait(time) {
      const until = now + time;
      for (;;) {
        const [timer] = [...timers].filter(({ at }) => at <= until).sort((a, b) => a.at - b.at);
        if (!timer) break;
        timers.delete(timer);
        now = Math.max(now, timer.at);
        timer.callback();
        await settled();
      }
      now = until;
    },
    /** Waits for the next thing that the table does by itself. */
    next: () => here.wait(Math.max(0, here.table.wakeAt - now)),
    /** Stops the table for a while, and loads it again from its log. */
    async restart(downFor) {
      await here.table.close();
      now += downFor;
      here.table = load();
    },
  };
  const host = players.find((player) => typeof player === 'string');
  for (const player of players) {
    if (typeof player === 'string') await here.send(player, { type: 'sit', name: player, entropy: player });
    else await here.send(host, { type: 'add-bot', level: player });
  }
  return here;
}

export async function started(game, players, how = {}) {
  const here = await inLobby(game, players, how);
  const receipt = await here.send(players[0], { type: 'start' });
  if (isRefusal(receipt)) throw new Error(receipt.refused);
  return here;
}
