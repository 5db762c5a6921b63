// A tournament's organiser and players, through the client.
import { createTournament } from '../../src/client/http.ts';
import { nextNews } from '../../src/client/play.ts';
import { playTournament } from '../../src/client/play-tournament.ts';
import { connectTournament } from '../../src/client/tournament.ts';
import { newToken } from '../../src/protocol/player.ts';
import { granted } from './players.ts';

/** Settles once the connection has news that make `holds` true. */
export async function until(connection, holds) {
  while (!holds(connection)) await nextNews(connection);
  return connection;
}

/** Opens a tournament on `server`. `close` ends every connection that it has made. */
export async function openEvening(server: string, programme) {
  const token = newToken();
  const { code, link } = granted(await createTournament(server, token, programme));
  const connections = [];
  function follow(token = newToken(), at = server) {
    const connection = Object.assign(connectTournament({ server: at, code, token }), { token });
    connections.push(connection);
    return connection;
  }
  const organiser = await until(follow(token), ({ view }) => view);
  return {
    code,
    link,
    token,
    organiser,
    follow,
    /** A player who makes no move unless told to. */
    async join(name: string, at = server) {
      const player = follow(newToken(), at);
      granted(await player.send({ type: 'join', name }));
      return player;
    },
    /** Plays every round, and gives the last view. */
    bot: (name: string, pace = 0, at = server) => playTournament(follow(newToken(), at), name, pace),
    async startRound() {
      const { key } = organiser.view.rounds.find(({ phase }) => phase === 'waiting');
      granted(await organiser.send({ type: 'start-round', round: key }));
      return organiser.view.rounds.find((round) => round.key === key);
    },
    close: () => connections.forEach((connection) => connection.close()),
  };
}
