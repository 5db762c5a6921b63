import * as v from 'valibot';
import { describe, expect, it, vi } from 'vitest';
import { seededRandom } from '../../table/random.ts';
import { programmeSchema } from '../../tournament/programme.ts';
import { DEFAULT_LIMITS } from '../limits/limits.ts';
import { quotasOf } from '../limits/quota.ts';
import { readEvents } from '../tables/log.ts';
import { RecordReader } from '../tables/record.ts';
import { TableRegistry } from '../tables/registry.ts';
import { finishesAt } from '../tables/summary.ts';
import { testServer } from '../tables/testing/test-server.ts';
import { createTournament } from './create.ts';
import { Referee } from './referee.ts';
import { TournamentRegistry } from './registry.ts';

const DICE = { game: 'dice' };
const DUPLICATE = { game: 'dice', format: 'duplicate' };
const chance = (label) => seededRandom(label);

/** The players have joined, and have the tournament open. */
async function gathered(rounds, names = ['ann', 'bob', 'cat'], more = {}) {
  const server = await testServer();
  const { services, registry, clock, upkeep } = server;
  const { code } = await createTournament(services, 'host', v.parse(programmeSchema, { rounds, ...more }));
  const load = async (at = services, tables = registry) =>
    (await new TournamentRegistry(at, tables).load(code)).tournament;
  const tournament = await load();
  const referee = new Referee(services, registry);
  let ids = 0;
  const send = (id, action) => tournament.submit({ device: id, ids: [id] }, { id: `c${ids++}`, action });
  const hangUp = Object.fromEntries(names.map((name) => [name, tournament.attendance.add([name])]));
  for (const name of names) await send(name, { type: 'join', name });
  const round = () => tournament.state.rounds.findLast(({ phase }) => phase !== 'waiting');
  const tableOf = (name) =>
    registry.load(round().tables.find(({ seats }) => seats.some(({ owner }) => owner === name)).code);

  /** Makes the player's move, if they have one. */
  async function move(name) {
    const loaded = await tableOf(name);
    const { play, seats, phase } = loaded.table.view();
    const [{ game }, seat] = [loaded.table, seats.findIndex(({ owner }) => owner === name)];
    if (phase !== 'playing' || game.botTime(play, seat, 1, chance) === null) return null;
    return server.send(loaded, name, { type: 'move', seat, move: game.botMove(play, seat, 1, chance) });
  }
  async function second() {
    await clock.advance(1000);
    await upkeep.checkPresence();
    await referee.step(tournament);
  }
  return {
    ...server,
    tournament,
    load,
    hangUp,
    round,
    tableOf,
    move,
    second,
    organise: (action) => send('host', action),
    keyOf: (name) => tournament.view.standings.find((player) => player.name === name).key,
    points: () => Object.fromEntries(tournament.view.standings.map(({ name, points }) => [name, points])),
    markOf: (name) =>
      round().result.marks.flat()[
        round()
          .tables.flatMap(({ seats }) => seats)
          .findIndex(({ owner }) => owner === name)
      ],
    async start(...arrivals) {
      await send('host', {
        type: 'start-round',
        round: tournament.state.rounds.find(({ phase }) => phase === 'waiting').key,
      });
      for (const name of arrivals) (await tableOf(name)).presence.connect(name);
    },
    /** These players move as soon as they may. Gives the seconds until the round is scored. */
    async playOut(...players) {
      let seconds = 0;
      for (; round().phase !== 'over'; seconds++) {
        expect(seconds).toBeLessThan(900);
        for (const name of players) while (await move(name));
        await second();
      }
      expect(server.errors).toEqual([]);
      return seconds;
    },
  };
}

describe('someone who is absent', () => {
  it.each([DICE, { game: 'ubongo' }])(
    'from a table of $game gets nothing for what their stand-in plays',
    async (round) => {
      const night = await gathered([round]);
      await night.start('ann', 'bob');
      await night.playOut('ann', 'bob');
      const { seats, standing } = (await night.tableOf('cat')).table.view();
      const events = await readEvents(night.store, night.round().tables[0].code);
      expect(events.filter(({ type, by }) => type === 'move' && !by).length).toBeGreaterThan(5);
      expect([standing.over, seats.length, night.markOf('cat'), night.points().cat]).toEqual([
        true,
        3,
        null,
        0,
      ]);
      expect(night.points().ann + night.points().bob).toBe(150);
    },
  );

  it('keeps what they played themselves before their phone died', async () => {
    const night = await gathered([DICE]);
    await night.start('ann', 'bob', 'cat');
    const { table, presence } = await night.tableOf('cat');
    while (table.view().play.sheet.flat().length < 6)
      for (const name of ['ann', 'bob', 'cat']) await night.move(name);
    const seat = table.view().seats.findIndex(({ name }) => name === 'cat');
    const own = table.view().standing.scores[seat];
    presence.disconnect('cat');
    await night.playOut('ann', 'bob');
    expect(table.view().standing.scores[seat]).toBeGreaterThan(own);
    expect(night.markOf('cat')).toEqual({ score: own });
  });

  it.each([
    ['never comes', [], 40],
    ['sits and does nothing', ['cat'], 70],
  ])('and %s holds a duplicate round up for little, and no bot plays for them', async (_, idle, most) => {
    const night = await gathered([DUPLICATE]);
    await night.start('ann', 'bob', ...idle);
    expect(await night.playOut('ann', 'bob')).toBeLessThan(most);
    expect(night.points()).toEqual({ ann: 75, bob: 75, cat: 0 });
    expect((await night.tableOf('cat')).table.view().standing.scores).toEqual([0]);
  });

  it('plays on where they were, if they are back before the others have finished', async () => {
    const night = await gathered([DUPLICATE], ['ann', 'cat']);
    await night.start('ann');
    for (let second = 1; second <= 120; second++) await (second % 30 ? night.second() : night.move('ann'));
    (await night.tableOf('cat')).presence.connect('cat');
    await night.playOut('ann', 'cat');
    expect(night.points()).toEqual({ ann: 50, cat: 50 });
  });

  it('gets no handicap for the turns of a stand-in, and loses nothing for one that does not count', async () => {
    const night = await gathered([DICE], ['ann', 'kid']);
    await night.organise({ type: 'handicap', key: night.keyOf('kid'), handicap: 2 });
    await night.start('ann', 'kid');
    const loaded = await night.tableOf('kid');
    const seat = loaded.table.view().seats.findIndex(({ name }) => name === 'kid');
    const turns = () => loaded.table.view().play.sheet[seat];
    while (turns().length < 1) for (const name of ['ann', 'kid']) await night.move(name);
    await night.send(loaded, 'kid', { type: 'leave' });
    while (turns().length < 3) await night.move('ann').then(night.second);
    await night.organise({ type: 'end-round', round: 1 });
    await night.second();
    expect(night.markOf('kid')).toEqual({ score: turns()[0].points + 2 });
  });

  it('gets nothing from a game that ends before its table has missed them', async () => {
    const night = await gathered([DICE], ['ann', 'bob']);
    night.hangUp.bob();
    await night.start('ann');
    await night.organise({ type: 'end-round', round: 1 });
    await night.second();
    expect(night.points()).toEqual({ ann: 100, bob: 0 });
  });

  it('cannot hold the room up by coming back again and again', async () => {
    const night = await gathered([DUPLICATE], ['ann', 'bob']);
    await night.start('ann', 'bob');
    while (await night.move('ann'));
    for (let second = 0; second < 125; second++) {
      await night.second();
      await night.send(await night.tableOf('bob'), 'bob', { type: 'back' });
    }
    expect(night.round().phase).toBe('over');
  });
});

describe('a room whose network is down', () => {
  async function cutOff(seconds) {
    const night = await gathered([DICE, DICE], undefined, { pause: 0 });
    const names = Object.keys(night.hangUp);
    await night.start();
    Object.values(night.hangUp).forEach((hangUp) => hangUp());
    for (let second = 0; second < seconds; second++) await night.second();
    return { night, names, reconnect: (name) => night.tournament.attendance.add([name]) };
  }

  it('for five minutes plays on where it was', async () => {
    const { night, names, reconnect } = await cutOff(300);
    for (const name of names) {
      reconnect(name);
      await night.second();
    }
    for (const name of names) (await night.tableOf(name)).presence.connect(name);
    await night.playOut(...names);
    expect((await night.tableOf('ann')).table.view().play.turn.phase).toBe('over');
  });

  it('for good is scored and paused, costs nothing more, and goes on if its players come back', async () => {
    const { night, names, reconnect } = await cutOff(60);
    await night.clock.advance(3_600_000);
    await night.second().then(night.second);
    expect([night.tournament.view.paused, night.points()]).toEqual([true, { ann: 0, bob: 0, cat: 0 }]);
    expect(await night.store.tournaments.due(Number.MAX_SAFE_INTEGER)).toEqual([]);
    names.forEach(reconnect);
    await night.second().then(night.second);
    expect(night.round()).toMatchObject({ key: 2, phase: 'playing' });
  });
});

describe('the organiser', () => {
  it('stops every table’s sand with a pause, which no player can ask for or end', async () => {
    const night = await gathered([{ game: 'ubongo', format: 'duplicate' }]);
    await night.start('ann', 'bob', 'cat');
    const own = await night.tableOf('ann');
    await night.move('ann');
    expect(await night.send(own, 'ann', { type: 'pause' })).toEqual({ refused: 'cannot-pause' });
    await night.organise({ type: 'pause' });
    for (let second = 0; second < 100; second++) await night.second();
    expect(await night.send(own, 'ann', { type: 'resume' })).toEqual({ refused: 'cannot-pause' });
    await night.organise({ type: 'resume' });
    await night.second();
    await night.playOut('ann', 'bob', 'cat');
    expect(night.markOf('ann')).toEqual({ score: 5, time: 1000 });
  });

  it('ends a round of dice on the turns that everyone has had', async () => {
    const night = await gathered([DICE], ['ann', 'bob']);
    await night.start('ann', 'bob');
    const { table } = await night.tableOf('ann');
    const seated = table.view().seats.map(({ name }) => name);
    for (const name of [...seated, seated[0]]) while (await night.move(name));
    await night.organise({ type: 'end-round', round: 1 });
    await night.second();
    expect(table.view().play.sheet.map(({ length }) => length)).toEqual([2, 1]);
    expect((await night.store.tablesOf(['ann'])).map(finishesAt)).toEqual([[]]);
    expect(seated.map(night.markOf)).toEqual(
      table.view().play.sheet.map(([{ points }]) => ({ score: points })),
    );
    expect(table.view().standing).toMatchObject({
      over: true,
      winners: expect.arrayContaining([expect.any(Number)]),
    });
  });

  it('removes someone in mid-game, whose rival then wins at once', async () => {
    const night = await gathered([DICE], ['ann', 'bob']);
    await night.start('ann', 'bob');
    await night.organise({ type: 'remove', key: night.keyOf('bob') });
    expect(await night.playOut()).toBeLessThan(3);
    expect(night.points()).toEqual({ ann: 100 });
  });

  it.each([
    [DUPLICATE, (child, other) => child.score - other.score, 12],
    [{ game: 'ubongo', options: { side: 'hard' } }, (child, other) => child.score - other.score, 1],
  ])('gives a child much help at %j', async (round, lead, expected) => {
    const night = await gathered([round], ['ann', 'kid']);
    await night.organise({ type: 'handicap', key: night.keyOf('kid'), handicap: 2 });
    await night.start('ann', 'kid');
    await night.playOut('ann', 'kid');
    expect(lead(night.markOf('kid'), night.markOf('ann'))).toBe(expected);
  });
});

const recordOf = async ({ services }, code) =>
  JSON.parse(
    await new RecordReader({
      ...services,
      limits: DEFAULT_LIMITS,
      quotas: quotasOf(services.clock, DEFAULT_LIMITS),
    }).read(code, 'here'),
  );

it.each(['dice', 'ubongo'])(
  'deals everyone the same %s in duplicate, and shows none of it before the round is over',
  async (game) => {
    const night = await gathered([{ game, format: 'duplicate' }]);
    await night.start('ann', 'bob', 'cat');
    const records = () => Promise.all(night.round().tables.map(({ code }) => recordOf(night, code)));
    while ((await night.move('ann')) ?? (await night.move('bob')));
    await night.second();
    for (const record of await records())
      expect([record.secret, record.events.map(({ type }) => type)]).toEqual([undefined, ['open', 'start']]);
    await night.playOut('cat');
    const outcomes = (await records()).map(({ secret, events }) => [
      secret,
      events.flatMap(({ outcome }) => (outcome ? [outcome] : [])),
    ]);
    expect([outcomes[0][0].length, outcomes[0][1].length > 4]).toEqual([64, true]);
    expect(outcomes).toEqual(Array(3).fill(outcomes[0]));
  },
);

it('opens each table once and counts each result once, with three servers at it together', async () => {
  const names = ['ann', 'bob', 'cat', 'dan', 'eve'];
  const night = await gathered([DICE, DUPLICATE], names, { startAt: 5, pause: 0 });
  const others = await Promise.all([night.load(), night.load()]);
  const together = () =>
    Promise.all(
      [night.tournament, ...others].map((copy) => new Referee(night.services, night.registry).step(copy)),
    );
  for (let round = 0; round < 2; round++) {
    await together();
    for (let hasMoved = true; hasMoved;) hasMoved = (await Promise.all(names.map(night.move))).some(Boolean);
    await together();
  }
  const log = JSON.parse(await night.store.tournaments.eventsAfter(night.tournament.code, 6));
  expect(log.map(({ type }) => type)).toEqual(['start-round', 'score-round', 'start-round', 'score-round']);
  expect(await night.store.tablesOf(names)).toHaveLength(2 + 5);
  expect(others.map(({ view }) => view)).toEqual([night.tournament.view, night.tournament.view]);
});

it.each([0, 1, 2, 3])(
  'finishes what a server left, which died just after its write number %i',
  async (last) => {
    const night = await gathered([DUPLICATE], undefined, { startAt: 3 });
    let writes = 0;
    const dying = (write) => async (data) => {
      if (writes > last) throw new Error('It is dead.');
      const isLast = writes++ === last;
      const isStored = await write(data);
      if (isLast) throw new Error('It has died.');
      return isStored;
    };
    const store = Object.assign(Object.create(night.store), {
      find: (code) => night.store.find(code),
      tournaments: {
        eventsAfter: (...args) => night.store.tournaments.eventsAfter(...args),
        tables: (codes) => night.store.tournaments.tables(codes),
        append: dying((write) => night.store.tournaments.append(write)),
      },
    });
    const doomed = {
      ...night.services,
      store,
      append: dying(night.services.append),
      report: () => undefined,
    };
    const tables = new TableRegistry(doomed);
    const copy = await night.load(doomed, tables);
    const step = () => new Referee(doomed, tables).step(copy).catch(() => undefined);
    await step();
    await night.tournament.refresh();
    while (await night.move('ann'));
    for (const name of ['bob', 'cat']) await night.move(name);
    await night.organise({ type: 'end-round', round: 1 });
    await step();
    await tables.close();
    expect(writes).toBe(last + 1);

    await night.playOut();
    expect(await night.store.tablesOf(['ann', 'bob', 'cat'])).toHaveLength(3);
    expect(night.points()).toEqual({ ann: 100, bob: 25, cat: 25 });
  },
);

it('deletes an unstarted tournament after two weeks, and any other only under a retention', async () => {
  const [unstarted, played] = [await gathered([DICE]), await gathered([DUPLICATE])];
  await played.start('ann', 'bob', 'cat');
  await played.playOut('ann', 'bob', 'cat');
  async function isGoneAfter(night, days, retention) {
    night.clock.jump(days * 86_400_000);
    await night.upkeep.deleteExpired(retention);
    await night.tournament.refresh();
    expect(await night.store.tournaments.of(['ann'])).toHaveLength(night.tournament.isGone ? 0 : 1);
    return night.tournament.isGone;
  }
  expect([await isGoneAfter(unstarted, 14, null), await isGoneAfter(unstarted, 1, null)]).toEqual([
    false,
    true,
  ]);
  expect([await isGoneAfter(played, 400, null), await isGoneAfter(played, 0, 365)]).toEqual([false, true]);
  expect(await played.organise({ type: 'pause' })).toEqual({ refused: 'no-such-tournament' });
});

it('does not lengthen a rest because the clock was set back', async () => {
  const night = await gathered([DICE, DICE], undefined, { pause: 60 });
  await night.start('ann', 'bob', 'cat');
  await night.organise({ type: 'end-round', round: night.round().key });
  await night.second();
  await night.second();
  expect(night.tournament.state.rounds.map(({ phase }) => phase)).toEqual(['over', 'waiting']);
  night.clock.jump(-3_600_000);
  await night.second();
  expect(night.tournament.state.rounds.map(({ phase }) => phase)).toEqual(['over', 'playing']);
});

it('loads a long log 50 events at a time', async () => {
  const night = await gathered([DICE]);
  for (let n = 5; n <= 130; n++) await night.organise({ type: 'door', closed: n % 2 === 1 });
  const reads = vi.spyOn(night.store.tournaments, 'eventsAfter');
  expect((await night.load()).view).toEqual(night.tournament.view);
  expect(reads.mock.settledResults.map(({ value }) => JSON.parse(value).length)).toEqual([1, 50, 50, 29]);
});
