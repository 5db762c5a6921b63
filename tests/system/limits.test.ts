import { once } from 'node:events';
import fc from 'fast-check';
import { afterAll, afterEach, describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { createTable, fetchRecord, serverInfo } from '../../src/client/http.ts';
import { checkRecord } from '../../src/notation/record.ts';
import { closeAll, newTable, rawSocket, ROLL, sit, soloDice, connectTo } from '../testing/players.ts';
import { NO_LIMITS, startServer } from '../testing/server.ts';

const server = await startServer({ env: NO_LIMITS });
afterEach(closeAll);
afterAll(server.stop);

async function limited(env) {
  const own = await startServer({ env });
  onTestFinished(own.stop);
  return own.url;
}

/** Counts start again each minute, so a limit is met within twice its number of tries. */
async function firstOf(refusal, tries, attempt) {
  for (let tried = 1; tried <= tries; tried++) if ((await attempt()).refused === refusal) return tried;
  return Infinity;
}

describe('a handshake', () => {
  it.each([
    [{ protocol: 0 }, 'old-client'],
    [{ protocol: 2 }, 'old-server'],
    [{ token: 'short' }, 'bad-message'],
    [{ code: 7 }, 'bad-message'],
    [{ code: 'AAAAAA' }, 'no-such-table'],
  ])('with %j is refused as %s', async (auth, refused) => {
    expect(await rawSocket(server.url, { code: await newTable(server.url, 'dice'), ...auth })).toEqual({
      refused,
    });
  });

  it('that is refused ends the connection, and what it had to send', async () => {
    const lost = await connectTo(server.url, 'AAAAAA');
    expect([lost.status, await lost.send(ROLL)]).toEqual(Array(2).fill({ refused: 'no-such-table' }));
  });
});

describe('a message', () => {
  it('is refused when it is too deep or its name too long, and cuts the socket when too large', async () => {
    const socket = await rawSocket(server.url, { code: await newTable(server.url, 'dice') });
    const sitAs = (name, extra?) => ({ id: 'a', action: { type: 'sit', name, entropy: '', extra } });
    for (const command of [sitAs('a'.repeat(33)), sitAs('Ann', JSON.parse('['.repeat(9) + ']'.repeat(9)))]) {
      expect(await socket.emitWithAck('command', command)).toEqual({ refused: 'bad-message' });
    }
    await expect(socket.emitWithAck('command', sitAs('Ann', 'a'.repeat(5000)))).rejects.toThrow(
      'disconnected',
    );
  });

  it.each(['dice', 'ubongo'])(
    'of any content gets an answer, and leaves a game of %s whole',
    async (game) => {
      const small = fc.oneof(fc.nat(3), fc.jsonValue({ maxDepth: 2 }));
      const partly = (fields) => fc.record(fields, { requiredKeys: ['type'] });
      const move = partly({
        type: fc.constantFrom(
          'roll',
          'stop',
          'lay',
          'hint',
          'draw',
          'take',
          'progress',
          'claim',
          '__proto__',
        ),
        keep: fc.oneof(fc.array(fc.nat(9)), small),
        colour: fc.constantFrom('red', 'constructor'),
        ...{ piece: small, placed: small, melds: small, placements: small },
      });
      const action = fc.oneof(
        partly({ type: fc.constant('move'), seat: fc.nat(1), move, outcome: small, lag: small, by: small }),
        partly({
          type: fc.constantFrom(
            'sit',
            'back',
            'configure',
            'add-bot',
            'reorder',
            'start',
            'resume',
            'time',
            'outage',
            'away',
          ),
          name: fc.string({ unit: 'binary' }),
          entropy: fc.constant('e'),
          settings: fc.oneof(fc.constant({}), small),
          ...{ options: small, level: small, key: small, to: small },
        }),
      );
      const message = fc.oneof(
        {
          weight: 4,
          arbitrary: fc.tuple(
            fc.constant('command'),
            fc.record({ id: fc.uuid().map((id) => id.slice(-12)), action }),
          ),
        },
        fc.tuple(fc.constantFrom('command', 'sync', 'react', 'rematch', 'error', '__proto__', 7), small),
      );
      const code = await newTable(server.url, game);
      const socket = await rawSocket(server.url, { code });
      const answers = new Set();
      for (const [name, body] of fc.sample(message, { seed: 3, numRuns: 1000 })) {
        const answer = await socket.timeout(20_000).emitWithAck(name, body);
        answers.add(answer.refused ?? Object.keys(answer)[0]);
      }
      expect([...answers]).toEqual(
        expect.arrayContaining(['n', 'bad-message', 'bad-move', 'already-started']),
      );
      expect(answers).not.toContain('storage-failed');
      expect(checkRecord(await fetchRecord(server.url, code)).states.at(-1).phase).not.toBe('lobby');
    },
  );

  it('that is not even a packet leaves the server standing', async () => {
    const code = await newTable(server.url, 'dice');
    const start = fc.constantFrom(
      '',
      '4',
      '40',
      '41',
      '42',
      '421',
      '43',
      '44',
      '451-',
      '40/other,',
      '5',
      '2',
    );
    const rest = fc.oneof(
      fc.string(),
      fc.json(),
      fc.constantFrom('["error"]', '["disconnect"]', '[{"toString":1}]'),
    );
    for (const frames of fc.sample(fc.array(fc.tuple(start, rest), { minLength: 1 }), {
      seed: 4,
      numRuns: 150,
    })) {
      const socket = new WebSocket(`ws://127.0.0.1:${server.port}/socket.io/?EIO=4&transport=websocket`);
      await once(socket, 'message');
      socket.send(`40${JSON.stringify({ protocol: 1, code, token: `${Math.random()}`.padEnd(20, '0') })}`);
      await once(socket, 'message');
      for (const frame of frames) socket.send(frame.join(''), { binary: frame[0] === '' });
      socket.close();
      await once(socket, 'close');
    }
    expect((await sit(server.url, code, 'Ann')).view.seats).toHaveLength(1);
    expect(server.output()).not.toMatch(/"level":[456]0/);
  });
});

describe('the limits', () => {
  it('let a classroom behind one address play', async () => {
    const url = await limited({});
    const pupils = await Promise.all(
      Array.from({ length: 35 }, async () => (await connectTo(url, 'AAAAAA'), soloDice(url))),
    );
    for (const receipt of await Promise.all(pupils.map((pupil) => pupil.send(ROLL))))
      expect(receipt).toHaveProperty('n');
  });

  it('hold for messages, spectators, tables and wrong codes', async () => {
    const url = await limited({
      TABLEE_MESSAGES_PER_SECOND: '5',
      TABLEE_SPECTATORS: '1',
      TABLEE_TABLES_PER_HOUR: '3',
      TABLEE_WRONG_CODES_PER_MINUTE: '3',
    });
    const { code, token } = await soloDice(url);
    const spectator = await rawSocket(url, { code });
    expect(await rawSocket(url, { code })).toEqual({ refused: 'too-many-spectators' });
    const answers = await Promise.all(
      Array.from({ length: 100 }, () => spectator.emitWithAck('sync', { n: 99 })),
    );
    expect([answers[9].refused, answers.at(-1).refused]).toEqual([undefined, 'too-fast']);
    expect(await firstOf('too-many-tables', 7, () => createTable(url, { game: 'dice' }))).toBeOneOf([
      3, 4, 5, 6,
    ]);
    expect(await firstOf('too-many-wrong-codes', 7, () => fetchRecord(url, 'AAAAAA'))).toBeOneOf([
      4, 5, 6, 7,
    ]);
    expect((await connectTo(url, code, token)).status).toBe('connected');
  });

  it('keep a lobby open to others when one address sits and leaves under ever new tokens', async () => {
    const own = await startServer({ args: ['--trust-proxy', '127.0.0.1'] });
    onTestFinished(own.stop);
    const code = await newTable(own.url, 'dice');
    await sit(own.url, code, 'Host');
    async function visit(address) {
      const socket = await rawSocket(own.url, { code }, { 'x-forwarded-for': address });
      const receipt = await socket.emitWithAck('command', {
        id: 'a',
        action: { type: 'sit', name: 'Guest', entropy: '' },
      });
      await socket.emitWithAck('command', { id: 'b', action: { type: 'leave' } });
      socket.close();
      return receipt;
    }
    expect(await firstOf('too-many-changes', 60, () => visit('192.0.2.1'))).toBe(51);
    expect(await visit('192.0.2.2')).toEqual({ n: 103 });
  });

  it('hold for sockets and requests, whatever address a client claims', async () => {
    const url = await limited({ TABLEE_SOCKETS_PER_ADDRESS: '1', TABLEE_REQUESTS_PER_MINUTE: '5' });
    const code = await newTable(url, 'dice');
    await rawSocket(url, { code });
    expect(await rawSocket(url, { code }, { 'x-forwarded-for': '192.0.2.9' })).toBe('no connection');
    expect(await firstOf('too-many-requests', 11, () => serverInfo(url))).toBeLessThan(12);
  });
});
