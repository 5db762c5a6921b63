import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dice } from '../games/dice/game.ts';
import { ubongo } from '../games/ubongo/game.ts';
import { sideOf } from '../games/ubongo/options.ts';
import { stateAfter } from './advance.ts';
import { cleanName, distinctNames, isName } from './name.ts';
import { replay, viewAt } from './replay.ts';
import { inLobby, started } from './testing/test-table.ts';

const names = (here) => here.view().seats.map(({ name }) => name);
const sit = (name) => ({ type: 'sit', name, entropy: '' });

/** The state after these events, logged as they stand, which is how the first releases wrote them. */
function afterOld({ table, now }, events) {
  const stamped = events.map((event, i) => ({ n: table.state.n + 1 + i, at: now(), ...event }));
  return stateAfter(table.game, table.state, stamped);
}

describe('a lobby', () => {
  it('lets the host alone set options, order, add, remove and start', async () => {
    const here = await inLobby(dice, ['ann', 'bob', 'cat']);
    const { settings } = here.view();
    for (const action of [
      { type: 'configure', options: { rounds: 9 }, settings },
      { type: 'reorder', key: 3, to: 0 },
      { type: 'add-bot', level: 3 },
      { type: 'remove', key: 1000 },
      { type: 'start' },
    ]) {
      expect(await here.send('bob', action)).toEqual({ refused: 'not-host' });
      await here.send('ann', action.type === 'remove' ? { ...action, key: 2 } : action);
    }
    expect(names(here)).toEqual(['cat', 'ann', 'Pixel']);
    expect(here.play().options.rounds).toBe(9);
  });

  it('passes to the player who has sat longest when the host leaves or is away', async () => {
    const here = await inLobby(dice, ['ann', 2, 'bob', 'cat']);
    await here.send('ann', { type: 'leave' });
    expect(here.view().host).toBe('bob');
    await here.table.notify({ type: 'away', player: 'bob' });
    expect(here.view().host).toBe('cat');
  });

  it('goes back to a host who returns, past whoever had it meanwhile', async () => {
    const here = await inLobby(dice, ['ann', 'bob', 'cat']);
    const hosts = [];
    for (const step of ['away ann', 'away bob', 'here bob', 'away bob', 'here ann', 'here bob']) {
      const [type, player] = step.split(' ');
      await here.table.notify({ type, player });
      hosts.push(here.view().host);
    }
    expect(hosts).toEqual(['bob', 'cat', 'bob', 'cat', 'ann', 'ann']);
  });

  it('stays with the new host in the log of a release where it did', async () => {
    const here = await inLobby(dice, ['ann', 'bob']);
    const events = [
      { type: 'away', player: 'ann' },
      { type: 'here', player: 'ann' },
      { type: 'start', by: 'bob', maxLag: 0 },
    ];
    expect(afterOld(here, events).phase).toBe('playing');
  });

  it('removes the person who was named, however often it is asked', async () => {
    const here = await inLobby(dice, ['ann', 'bob', 'cat']);
    for (let tap = 0; tap < 2; tap++) await here.send('ann', { type: 'remove', key: 2 });
    expect(names(here)).toEqual(['ann', 'cat']);
  });

  it('keeps a removed player out until the host readmits them', async () => {
    const here = await inLobby(dice, ['ann', 'bob']);
    await here.send('ann', { type: 'remove', key: 2 });
    expect(await here.send('bob', sit('Rob'))).toEqual({ refused: 'removed' });
    expect(await here.send('bob', { type: 'readmit', key: 2 })).toEqual({ refused: 'not-host' });
    expect(afterOld(here, [{ ...sit('Rob'), by: 'bob' }]).occupants).toHaveLength(2);
    await here.send('ann', { type: 'readmit', key: 2 });
    expect(await here.send('bob', sit('Rob'))).toHaveProperty('n');
  });

  it('keeps a rematch for its players, and waits for them all', async () => {
    const seats = ['ann', 'bob'].map((name) => ({ name, owner: name, level: null }));
    const here = await inLobby(dice, ['ann'], { seats, settings: { startAt: 2 } });
    expect(await here.send('eve', sit('Eve'))).toEqual({ refused: 'table-full' });
    await here.send('ann', { type: 'add-bot', level: 1 });
    await here.wait(60_000);
    expect(here.view().phase).toBe('lobby');
    await here.send('bob', sit('Bob'));
    await here.wait(0);
    expect(here.view().phase).toBe('playing');
  });

  it('gives no two players one name', async () => {
    const here = await inLobby(dice, ['Léa', 1]);
    for (const [player, name] of [
      ['b', 'léa'],
      ['c', 'Pixel'],
      ['Léa', 'Léa'],
      ['b', 'léa'],
    ])
      await here.send(player, sit(name));
    expect(names(here)).toEqual(['Léa', 'Pixel', 'léa (2)', 'Pixel (2)']);
  });

  it('gives a bot no person’s name in another case, unless in the log of a release that did', async () => {
    const here = await inLobby(dice, ['pixel', 1]);
    expect(names(here)).toEqual(['pixel', 'Turbo']);
    const older = here.log.map((event) => (event.type === 'add-bot' ? { ...event, name: undefined } : event));
    expect(stateAfter(dice, null, older).occupants[1].name).toBe('Pixel');
  });

  it('renames a player who sits again', async () => {
    const here = await inLobby(dice, ['ann']);
    await here.send('ann', sit('Anne'));
    expect(names(here)).toEqual(['Anne']);
  });

  it('tells a full table from one that has started', async () => {
    const full = await inLobby(ubongo, ['ann', 1, 1, 1]);
    expect(await full.send('eve', sit('Eve'))).toEqual({ refused: 'table-full' });
    expect(await (await started(ubongo, ['ann'])).send('eve', sit('Eve'))).toEqual({
      refused: 'already-started',
    });
  });

  it('refuses options that its game does not have', async () => {
    const here = await inLobby(ubongo, ['ann']);
    const action = { type: 'configure', options: { rounds: 9 }, settings: here.view().settings };
    expect(await here.send('ann', action)).toEqual({ refused: 'bad-options' });
  });

  it('fills with bots after the wait, and starts', async () => {
    const here = await inLobby(dice, ['ann'], { settings: { startAt: 3, botsAfter: 8 } });
    await here.wait(7999);
    expect(names(here)).toEqual(['ann']);
    await here.wait(1);
    expect(here.view()).toMatchObject({
      phase: 'playing',
      seats: [{ level: null }, { level: 2 }, { level: 2 }],
    });
  });
});

describe('a handicap', () => {
  const SIDES = { ann: 'master', bob: 'easy', cat: 'expert' };
  const seated = () =>
    inLobby(ubongo, Object.keys(SIDES), { options: { side: 'hard', handicap: Object.values(SIDES) } });

  it('follows its player through any changes of seats, into the game and its replay', async () => {
    const step = fc.tuple(
      fc.constantFrom('reorder', 'remove', 'leave', 'sit', 'add-bot'),
      fc.nat(3),
      fc.nat(3),
    );
    const property = fc.asyncProperty(fc.array(step, { maxLength: 8 }), async (steps) => {
      const here = await seated();
      for (const [i, [type, seat, to]] of steps.entries()) {
        const { seats, host } = here.view();
        const { key, owner } = seats[seat % seats.length];
        if (type === 'sit') await here.send(`new${i}`, sit(`new${i}`));
        else if (type === 'add-bot') await here.send(host, { type, level: 1 });
        else if (type === 'reorder') await here.send(host, { type, key, to });
        else if (owner && owner !== host)
          await here.send(type === 'leave' ? owner : host, { type, ...(type === 'remove' && { key }) });
      }
      await here.send(here.view().host, { type: 'start' });
      const { seats, play } = viewAt(replay(here.record(), [ubongo]));
      expect(play).toEqual(here.play());
      expect(seats.map((_, seat) => sideOf(play.options, seat))).toEqual(
        seats.map(({ name }) => SIDES[name] ?? 'hard'),
      );
    });
    await fc.assert(property, { seed: 12, numRuns: 60 });
  });

  it('stays with the seat in the log of a release where it did', async () => {
    const { options } = afterOld(await seated(), [{ type: 'reorder', by: 'ann', key: 2, to: 0 }]);
    expect(options.handicap).toEqual(['master', 'easy', 'expert']);
  });

  it('is not set from a view in which the players sat otherwise', async () => {
    const here = await seated();
    const { n, options, settings } = here.view();
    await here.send('bob', { type: 'leave' });
    const command = { id: 'late', seen: n, action: { type: 'configure', options, settings } };
    expect(await here.table.submit('ann', command)).toEqual({ refused: 'stale' });
  });
});

describe('a guest seat', () => {
  const guest = (name) => ({ ...sit(name), guest: true });

  async function withGuest(players, settings = {}) {
    const here = await inLobby(ubongo, players, { settings });
    await here.send('ann', guest('Tim'));
    return here;
  }

  it('belongs to the host’s device, and keeps its name when the host changes theirs', async () => {
    const here = await withGuest(['ann', 'bob']);
    await here.send('ann', sit('Anne'));
    expect(names(here)).toEqual(['Anne', 'bob', 'Tim']);
    expect(here.view().seats.map(({ owner }) => owner)).toEqual(['ann', 'bob', 'ann']);
  });

  it('is added by the host alone, while there is room', async () => {
    const here = await withGuest(['ann', 'bob']);
    for (const other of ['bob', 'eve']) {
      expect(await here.send(other, guest('Zoé'))).toEqual({ refused: 'not-host' });
    }
    expect(await here.send('ann', guest('Zoé'))).toHaveProperty('n');
    expect(await here.send('ann', guest('Max'))).toEqual({ refused: 'table-full' });
  });

  it('leaves with its host', async () => {
    const here = await withGuest(['ann', 'bob']);
    await here.send('ann', { type: 'leave' });
    expect(names(here)).toEqual(['bob']);
  });

  it('is played by its host alone', async () => {
    const here = await withGuest(['ann', 'bob']);
    await here.send('ann', { type: 'start' });
    await here.move(0, { type: 'draw', colour: 'red' });
    await here.move(1, { type: 'draw', colour: 'blue' });
    const draw = { type: 'move', seat: 2, move: { type: 'draw', colour: 'green' } };
    expect(await here.send('bob', draw)).toEqual({ refused: 'not-your-seat' });
    expect(await here.send('ann', draw)).toHaveProperty('n');
  });

  it('is not another device: its host may pause, and no bot stands in for either', async () => {
    const here = await withGuest(['ann'], { clock: 10 });
    await here.send('ann', { type: 'start' });
    await here.wait(60_000);
    expect(here.view().seats.map(({ standIn }) => standIn)).toEqual([false, false]);
    expect(await here.send('ann', { type: 'pause' })).toHaveProperty('n');
  });
});

describe('a name', () => {
  it.each(['<b>=1+1', 'Zoé', '👩‍👩‍👧', 'שרה', "'; drop table tables;"])('stays as it is: %s', (name) => {
    expect([cleanName(name), isName(name)]).toEqual([name, true]);
  });

  it('loses control characters, direction overrides and spare spaces', () => {
    expect(cleanName('  Zoe\u0301\u202e\0 \n\x1bB ')).toBe('Zoé B');
  });

  it('is told from an equal one by a number, within the longest length', () => {
    const long = 'a'.repeat(32);
    expect(distinctNames(['Léa', 'LÉA', 'Léa (2)', 'Léa'])).toEqual([
      'Léa',
      'LÉA (2)',
      'Léa (2) (2)',
      'Léa (3)',
    ]);
    expect(distinctNames([long, long])).toEqual([long, `${'a'.repeat(28)} (2)`]);
  });

  it.each(['', '\u200b\u3164', 'a'.repeat(33)])('is not %j', (name) => expect(isName(name)).toBe(false));
});
