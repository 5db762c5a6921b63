import { newToken } from '../../src/protocol/player.ts';
import { connectTo, granted, newTable, sit, until } from './players.ts';

/** Rolls once and stops. */
export async function playTurn(player) {
  const { seat } = player.view.play.turn;
  granted(await player.send({ type: 'move', seat, move: { type: 'roll', keep: [] } }));
  granted(await player.send({ type: 'move', seat, move: { type: 'stop' } }));
}

export const untilTurnOf = (connection, seat: number) =>
  until(connection, ({ play }) => play?.turn.seat === seat);

/** A game of dice with no clock, at Ann's turn. She has the first seat and Bob the second, and both are connected. */
export async function slowGame(
  servers: string[],
  { tokens = [newToken(), newToken()], names = ['Ann', 'Bob'], settings = {} } = {},
) {
  const code = await newTable(servers[0], 'dice', { startAt: 2, clock: null, ...settings }, { preset: 'en' });
  const ann = await sit(servers[0], code, names[0], tokens[0]);
  const bob = await sit(servers.at(-1), code, names[1], tokens[1]);
  const { play } = await until(bob, ({ play }) => play?.turn.phase === 'rolling');
  if (play.turn.seat === 1) await playTurn(bob);
  await untilTurnOf(ann, 0);
  return { code, ann, bob };
}

/** Two players who have finished a game together, and have left its table. */
export async function pastGame(server: string, tokens = [newToken(), newToken()], names = ['Ann', 'Bob']) {
  const code = await newTable(server, 'dice', { startAt: 2 });
  const players = [
    await sit(server, code, names[0], tokens[0]),
    await sit(server, code, names[1], tokens[1]),
  ];
  await until(players[0], ({ phase }) => phase === 'playing');
  granted(await players[0].send({ type: 'resign' }));
  for (const player of players) player.close();
  return { code, tokens };
}

/** Comes back to a table for one action. */
export async function actOnce(server: string, code: string, token: string, action: object) {
  const connection = await connectTo(server, code, token);
  granted(await connection.send(action));
  connection.close();
}
