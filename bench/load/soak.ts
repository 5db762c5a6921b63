// Games of both kinds start and end, and some are abandoned, while the server's memory is read.
import { setTimeout as sleep } from 'node:timers/promises';
import { playOut } from '../../src/client/play.ts';
import { newToken } from '../../src/protocol/player.ts';
import { connect } from '../../src/client/socket.ts';
import { newTable } from '../../tests/testing/players.ts';
import { NO_LIMITS } from '../../tests/testing/server.ts';
import { startTablee } from './targets.ts';

const AT_ONCE = 100;
const READINGS = 10;

export async function soak(seconds: number) {
  const server = await startTablee({ env: NO_LIMITS });
  let isOver = false;
  let games = 0;
  const tables = Array.from({ length: AT_ONCE }, async (_, table) => {
    await sleep(table * 100);
    while (!isOver) {
      const isRace = table % 4 === 0;
      const code = await newTable(server.url, isRace ? 'ubongo' : 'dice', { startAt: isRace ? 4 : 2 });
      const players = Array.from({ length: isRace ? 4 : 2 }, () =>
        connect({ server: server.url, code, token: newToken() }),
      );
      const game = Promise.all(players.map((player, seat) => playOut(player, `Player ${seat}`, 200)));
      await (table % 10 === 1 ? sleep(6000) : game);
      players.forEach((player) => player.close());
      games++;
    }
  });
  const rows = [];
  for (let reading = 1; reading <= READINGS; reading++) {
    await sleep((1000 * seconds) / READINGS);
    const { heap, rss } = await server.memory();
    const megabytes = (bytes: number) => Number((bytes / 1e6).toFixed(1));
    rows.push({
      seconds: (reading * seconds) / READINGS,
      games,
      'heap MB': megabytes(heap),
      'resident MB': megabytes(rss),
    });
  }
  isOver = true;
  console.table(rows);
  await Promise.all(tables);
  await server.stop();
}
