import { describe, expect, it } from 'vitest';
import { tournamentActionSchema } from './action.ts';
import { MAX_EVENTS, MAX_JOINS, MAX_PLAYERS, MAX_ROUNDS } from './limits.ts';
import { DUPLICATE, TABLES, testEvening } from './testing/test-evening.ts';

function gathered(rounds = [TABLES, TABLES, TABLES], how = {}) {
  const evening = testEvening(rounds, how);
  evening.join('ann', 'bob', 'cat');
  return evening;
}
const listed = (evening) => evening.view().standings.map(({ name }) => name);
const seatedIn = (evening, round) =>
  evening.state.rounds[round].tables.flatMap(({ seats }) => seats.map(({ owner }) => owner)).sort();
const SCORES = { ann: 3, bob: 2, cat: 1 };

it('leaves everything but joining and leaving to the organiser, on any of their devices', () => {
  const evening = gathered();
  const types = tournamentActionSchema.options.map(({ entries }) => entries.type.literal);
  const reserved = types.filter((type) => type !== 'join' && type !== 'leave');
  expect(reserved.map((type) => evening.send('ann', { type }))).toEqual(reserved.map(() => 'not-organiser'));
  expect(evening.send(['laptop', 'host'], { type: 'pause' })).toBeUndefined();
  expect([evening.place('laptop', 'host').organiser, evening.place('ann').organiser]).toEqual([
    { removed: [] },
    undefined,
  ]);
});

describe('joining', () => {
  it('tells names apart, and keeps one place for a player on two devices', () => {
    const evening = gathered();
    evening.send('other', { type: 'join', name: 'ANN' });
    evening.send(['tablet', 'bob'], { type: 'join', name: 'Bobby' });
    expect(listed(evening)).toEqual(['ann', 'Bobby', 'cat', 'ANN (2)']);
  });

  it('stops at 200, and takes someone in again when a place is free', () => {
    const evening = testEvening([TABLES]);
    evening.join(...Array.from({ length: MAX_PLAYERS }, (_, index) => `p${index}`));
    expect(evening.join('late', 'p0')).toEqual(['tournament-full', undefined]);
    evening.send('host', { type: 'remove', key: evening.keyOf('p1') });
    expect(evening.join('late')).toEqual([undefined]);
    expect(evening.send('host', { type: 'readmit', key: evening.keyOf('p1') })).toBe('tournament-full');
  });

  it('through a closed door is only for those who have played', () => {
    const evening = gathered();
    evening.play(SCORES);
    evening.send('ann', { type: 'leave' });
    evening.send('host', { type: 'door', closed: true });
    expect(evening.join('late', 'ann')).toEqual(['door-closed', undefined]);
    expect(evening.view().standings[0]).toEqual({ key: 2, name: 'ann', points: 100, rank: 1, wins: 1 });
  });

  it('during a round leads to the next', () => {
    const evening = gathered();
    evening.start();
    evening.join('late');
    expect(evening.place('late')).toMatchObject({ status: 'in', table: null });
    evening.score((name) => SCORES[name]);
    evening.start();
    expect(evening.place('late').table).toBe('T1');
  });

  it('cannot undo the organiser’s renaming or removal, nor go on for ever', () => {
    const evening = gathered();
    evening.send('host', { type: 'rename', key: evening.keyOf('ann'), name: 'Anna' });
    evening.send('host', { type: 'remove', key: evening.keyOf('bob') });
    expect(evening.join('ann', 'bob')).toEqual([undefined, 'removed']);
    expect(listed(evening)).toEqual(['Anna', 'cat']);
    expect(evening.join(...Array(MAX_JOINS).fill('cat')).slice(-2)).toEqual([undefined, 'too-many-changes']);
  });
});

it('gives no seat to someone who was missing, until they are connected again', () => {
  const evening = gathered();
  evening.play({ ...SCORES, cat: null });
  evening.offline.add('cat').add('bob');
  evening.play(SCORES);
  evening.offline.clear();
  evening.start();
  expect([seatedIn(evening, 1), seatedIn(evening, 2)]).toEqual([
    ['ann', 'bob'],
    ['ann', 'bob', 'cat'],
  ]);
});

it('hands a place over to its player on a borrowed phone', () => {
  const evening = gathered();
  evening.play(SCORES);
  evening.join('borrowed');
  const handOver = (name) =>
    evening.send('host', { type: 'hand-over', key: 2, newcomer: evening.keyOf(name) });
  expect([handOver('bob'), handOver('borrowed')]).toEqual(['out-of-place', undefined]);
  expect([listed(evening), evening.place('borrowed').key, evening.place('ann').status]).toEqual([
    ['ann', 'bob', 'cat'],
    2,
    'out',
  ]);
});

describe('rounds', () => {
  it('start once, however often the button is tapped, and never for one player', () => {
    const evening = testEvening([TABLES, TABLES]);
    const start = (round) => evening.send('host', { type: 'start-round', round });
    evening.join('ann');
    expect(start(1)).toBe('too-few-players');
    evening.join('bob');
    expect([start(2), start(1), start(1), start(2)]).toEqual([
      'out-of-place',
      undefined,
      'out-of-place',
      'out-of-place',
    ]);
  });

  it('can be dropped until they start, and added even after the end', () => {
    const evening = gathered([TABLES, TABLES]);
    evening.play(SCORES);
    const drop = (round) => evening.send('host', { type: 'drop-round', round });
    expect([drop(1), drop(2), drop(2), evening.view().phase]).toEqual([
      'out-of-place',
      undefined,
      'no-such-round',
      'over',
    ]);
    expect(evening.join('late')).toEqual(['tournament-over']);
    evening.send('host', { type: 'add-round', ...DUPLICATE });
    expect(evening.view()).toMatchObject({
      phase: 'playing',
      rounds: [{}, { options: { hints: false, rounds: 6 } }],
    });
  });

  it.each([
    [undefined, 3],
    [2, 2],
    [0, 1],
  ])('are added at %s, and so at %i, behind those that have begun', (index, place) => {
    const evening = gathered();
    evening.start();
    evening.send('host', { type: 'add-round', ...DUPLICATE, index });
    expect(evening.view().rounds.findIndex(({ format }) => format === 'duplicate')).toBe(place);
  });

  it.each([
    [{ game: 'chess', format: 'tables' }, 1, 'unknown-game'],
    [{ game: 'constructor', format: 'tables' }, 1, 'unknown-game'],
    [{ ...TABLES, options: { rounds: 99 } }, 1, 'bad-options'],
    [{ game: 'ubongo', format: 'tables', options: { timer: 'none' } }, 1, 'bad-options'],
    [TABLES, MAX_ROUNDS, 'too-many-rounds'],
  ])('refuse %j after %i: %s', (round, before, refusal) => {
    expect(gathered(Array(before).fill(TABLES)).send('host', { type: 'add-round', ...round })).toBe(refusal);
  });

  it('follow by themselves, except during a pause, which starts the wait afresh', () => {
    const evening = gathered(undefined, { startAt: 4, pause: 30 });
    expect(evening.view().nextAt).toBeNull();
    evening.join('dan');
    expect(evening.view().nextAt).toBe(0);
    evening.play({ ...SCORES, dan: 0 });
    expect(evening.view().nextAt).toBe(evening.log.at(-1).at + 30_000);
    evening.send('host', { type: 'pause' });
    expect(evening.view().nextAt).toBeNull();
    evening.send('host', { type: 'resume' });
    expect(evening.view().nextAt).toBe(evening.log.at(-1).at + 30_000);
  });

  it('can still be played once the log is full', () => {
    const evening = gathered();
    while (evening.log.length < MAX_EVENTS) evening.send('host', { type: 'door', closed: false });
    expect([evening.join('late'), evening.start()]).toEqual([['too-many-changes'], undefined]);
  });
});
