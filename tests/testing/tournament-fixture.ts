// The tournament in the fixture of the database's version 3. Zoé organises it, and has paused its second round.
import { deepStrictEqual } from 'node:assert';
import { fetchRecord, fetchTournament, myTournaments } from '../../src/client/http.ts';
import { playTournament } from '../../src/client/play-tournament.ts';
import { connectTournament } from '../../src/client/tournament.ts';
import { playerOf } from '../../src/protocol/player.ts';
import { TableRegistry } from '../../src/server/tables/registry.ts';
import type { Services } from '../../src/server/tables/services.ts';
import { createTournament } from '../../src/server/tournaments/create.ts';
import { Referee } from '../../src/server/tournaments/referee.ts';
import { TournamentRegistry } from '../../src/server/tournaments/registry.ts';
import { DEVICES } from './database-fixture.ts';
import { granted, ROLL } from './players.ts';

const tokenOf = (name: string) => `fixture-token-of-the-guest-${name}`;

/** Its log has an event of every type. */
export async function fillTournament(services: Services) {
  const rounds = ['tables', 'duplicate', 'tables'].map((format) => ({ game: 'dice', format }));
  const { code } = granted(
    await createTournament(services, playerOf(DEVICES.phone), { rounds, startAt: null, pause: null }),
  );
  const tables = new TableRegistry(services);
  const { tournament } = await new TournamentRegistry(services, tables).load(code);
  const referee = new Referee(services, tables);
  let ids = 0;
  async function send(token: string, ...actions) {
    const device = playerOf(token);
    for (const action of actions)
      granted(await tournament.submit({ device, ids: [device] }, { id: `c${ids++}`, action }));
    await referee.step(tournament);
  }
  for (const name of ['ann', 'bob', 'cat', 'dan', 'eve'])
    await send(tokenOf(name), { type: 'join', name, look: { face: 'fox', colour: 'red' } });
  await send(tokenOf('dan'), { type: 'leave' });
  await send(
    DEVICES.phone,
    { type: 'rename', key: 2, name: 'Anna' },
    { type: 'remove', key: 3 },
    { type: 'readmit', key: 3 },
    { type: 'handicap', key: 3, handicap: 1 },
    { type: 'hand-over', key: 4, newcomer: 6 },
    { type: 'door', closed: true },
    { type: 'follow', pause: 600 },
    { type: 'add-round', game: 'ubongo', format: 'duplicate' },
    { type: 'drop-round', round: 3 },
    { type: 'pause' },
    { type: 'resume' },
    { type: 'start-round', round: 1 },
  );
  const { table } = await tables.load(tournament.view.rounds[0].tables[0]);
  for (const [seat, { owner }] of table.view().seats.entries()) {
    for (const roll of ['a', 'b', 'c'])
      granted(await table.submit(owner, { id: roll, action: { ...ROLL, seat } }));
  }
  await send(DEVICES.phone, { type: 'end-round', round: 1 });
  await send(DEVICES.phone, { type: 'start-round', round: 2 }, { type: 'pause' });
  await tables.close();
  return tournament.view;
}

/** `stored` is the view that `fillTournament` gave. The evening is then played to its end. */
export async function expectTournament({ url: server }: { url: string }, stored) {
  const { code, rounds } = stored;
  // Views have gained this field since the first fixture.
  const view = await fetchTournament(server, code);
  deepStrictEqual(view, { changedAt: view.changedAt, ...stored });
  deepStrictEqual(
    (await myTournaments(server, DEVICES.laptop)).map(({ code }) => code),
    [code],
  );
  deepStrictEqual((await fetchRecord(server, rounds[0].tables[0])).events.at(-1).type, 'stop');
  deepStrictEqual((await fetchRecord(server, rounds[1].tables[0])).events.at(-1).type, 'start');
  const [organiser, ...players] = [DEVICES.laptop, ...['ann', 'bob', 'eve'].map(tokenOf)].map((token) =>
    connectTournament({ server, code, token }),
  );
  try {
    granted(await organiser.send({ type: 'drop-round', round: rounds[2].key }));
    granted(await organiser.send({ type: 'resume' }));
    const [end] = await Promise.all(players.map((player) => playTournament(player, 'Unused', 10)));
    deepStrictEqual(end.rounds[1].points, [[25], [100], [25]]);
  } finally {
    for (const connection of [organiser, ...players]) connection.close();
  }
}
