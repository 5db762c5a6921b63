// Plays games and tournaments and links devices on two servers while things break, then checks that nothing
// acknowledged was lost.
import { setTimeout as sleep } from 'node:timers/promises';
import { createTable, createTournament, fetchRecord } from '../../src/client/http.ts';
import { playOut } from '../../src/client/play.ts';
import { playTournament } from '../../src/client/play-tournament.ts';
import { newToken } from '../../src/protocol/player.ts';
import { connect } from '../../src/client/socket.ts';
import { connectTournament } from '../../src/client/tournament.ts';
import { pick, seededRandom, shuffled, type Random } from '../../src/table/random.ts';
import { isRefusal } from '../../src/table/refusal.ts';
import { EveningLedger } from './evening-ledger.ts';
import { Household } from './household.ts';
import { Ledger } from './ledger.ts';
import { startPostgres, startRedis } from './programs.ts';
import { startBalancer } from './proxies.ts';
import { startPushService } from './push-service.ts';
import { NO_LIMITS, startServer } from './server.ts';

export const FAULTS = [
  'kill a node',
  'pause a node',
  'drain a node',
  'crash Redis',
  'crash PostgreSQL',
  'cut connections',
] as const;

const ROUNDS = ['tables', 'duplicate'].flatMap((format) => [
  { game: 'dice', format, options: { preset: 'en' } },
  { game: 'ubongo', format, options: { timer: 10 } },
]);

interface FaultRun {
  seed: string;
  faults: number;
  /** How many games go on at once. */
  tables: number;
  /** How many tournaments go on beside them. */
  tournaments?: number;
  /** How many players link devices and wait for notifications beside them. */
  households?: number;
  kinds?: readonly (typeof FAULTS)[number][];
  /** Runs servers that acknowledge moves before they store them, to show that the check can fail. */
  earlyReceipts?: boolean;
  /** How long the last games have to end, once the faults stop. */
  lastCall?: number;
  log?: (line: string) => void;
}

export async function faultRun(run: FaultRun) {
  const { seed, kinds = FAULTS, lastCall = 120_000, log = () => undefined } = run;
  const [postgres, redis, pushService] = await Promise.all([
    startPostgres(),
    startRedis(),
    startPushService(),
  ]);
  const args = [
    '--database',
    await postgres.newDatabase(),
    '--redis',
    redis.url,
    '--push-hosts',
    pushService.origin,
  ];
  const node = run.earlyReceipts ? ['--import', new URL('early-receipts.js', import.meta.url).href] : [];
  const nodes = await Promise.all([0, 1].map(() => startServer({ args, node, env: NO_LIMITS })));
  const balancer = await startBalancer(nodes.map(({ port }) => port));
  const ledgers = new Map<string, Ledger>();
  const connections = new Set<{ close(): void }>();
  const evenings: EveningLedger[] = [];
  const households: Household[] = [];
  const breaches: string[] = [];
  let isStormy = true;

  async function playGames(random: Random) {
    while (isStormy) {
      const game = pick(['dice', 'dice', 'ubongo'], random);
      // Four racers empty the piles in eight rounds. One dice table in two has a bot of the server's.
      const [people, bots] = game === 'dice' ? [2 + random.below(2), random.below(2)] : [4, 0];
      const options = game === 'dice' ? { preset: 'en' } : { timer: 10 };
      const opened = await createTable(balancer.url, { game, options, settings: { startAt: people + bots } });
      if (isRefusal(opened)) {
        await sleep(200);
        continue;
      }
      const ledger = new Ledger();
      ledgers.set(opened.code, ledger);
      const join = () =>
        ledger.watch(connect({ server: balancer.url, code: opened.code, token: newToken() }));
      const players = Array.from({ length: people }, join);
      players.forEach((player) => connections.add(player));
      const [host] = players;
      const isWanting = () => !isRefusal(host!.status) && (host!.view?.seats.length ?? 0) < 1 + bots;
      while (isWanting()) {
        const isSeated = host!.view?.seats.length === 1;
        await host!.send(
          isSeated ? { type: 'add-bot', level: 1 } : { type: 'sit', name: 'Host', entropy: seed },
        );
        await sleep(100);
      }
      await Promise.all(players.map((player, seat) => playOut(player, `Player ${seat}`, 100)));
      players.forEach((player) => (player.close(), connections.delete(player)));
    }
  }

  async function playEvenings(random: Random) {
    while (isStormy) {
      const players = 5 + random.below(3);
      const programme = { rounds: shuffled(ROUNDS, random).slice(0, 3), startAt: players, pause: 0 };
      const opened = await createTournament(balancer.url, newToken(), programme);
      if (isRefusal(opened)) {
        await sleep(200);
        continue;
      }
      const evening = new EveningLedger(opened.code, ledgers);
      evenings.push(evening);
      const play = async (_: unknown, player: number) => {
        const token = newToken();
        const connection = connectTournament({ server: balancer.url, code: opened.code, token });
        connections.add(connection);
        await playTournament(evening.watch(connection, token), `Player ${player}`, 30 + 10 * player);
        connection.close();
      };
      await Promise.all(Array.from({ length: players }, play));
    }
  }

  async function keepHouse() {
    while (isStormy) {
      const household = new Household({ url: balancer.url, pushService, ledgers, connections });
      households.push(household);
      await household.live();
    }
  }

  const random = seededRandom(seed);
  async function inflict(fault: (typeof FAULTS)[number]) {
    const victim = pick(nodes, random);
    const length = 100 + random.below(fault === 'pause a node' ? 5000 : 2000);
    const cutting = seededRandom(`${seed}:${length}`);
    if (fault === 'cut connections') return balancer.cut(() => cutting.below(3) > 0);
    if (fault === 'pause a node') {
      process.kill(victim.pid(), 'SIGSTOP');
      await sleep(length);
      return process.kill(victim.pid(), 'SIGCONT');
    }
    const program = fault === 'crash Redis' ? redis : fault === 'crash PostgreSQL' ? postgres : victim;
    await (fault === 'drain a node' ? victim.kill('SIGTERM') : program.kill());
    await sleep(length);
    await program.restart();
  }

  try {
    const games = Array.from({ length: run.tables }, (_, table) =>
      playGames(seededRandom(`${seed}:${table}`)),
    );
    for (let evening = 0; evening < (run.tournaments ?? 0); evening++)
      games.push(playEvenings(seededRandom(`${seed}:evening:${evening}`)));
    games.push(...Array.from({ length: run.households ?? 0 }, keepHouse));
    const tally: Record<string, number> = {};
    let bag: (typeof FAULTS)[number][] = [];
    for (let done = 1; done <= run.faults; done++) {
      await sleep((done === 1 ? 3000 : 200) + random.below(1500));
      if (bag.length === 0) bag = shuffled(kinds, random);
      const fault = bag.pop()!;
      tally[fault] = (tally[fault] ?? 0) + 1;
      log(`${done}. ${fault}`);
      await inflict(fault);
      for (const dead of nodes.filter((server) => !server.isRunning())) {
        breaches.push(`A node stopped by itself:\n${dead.output().slice(-1500)}`);
        await dead.restart();
      }
    }
    isStormy = false;
    await Promise.race([Promise.all(games), sleep(lastCall, null, { ref: false })]);
    for (const [code, ledger] of ledgers) {
      const record = await fetchRecord(nodes[0]!.url, code);
      breaches.push(...ledger.breaches(record).map((breach) => `${code}: ${breach}`));
    }
    for (const evening of evenings) {
      breaches.push(...(await evening.breaches(nodes[0]!.url)).map((breach) => `${evening.code}: ${breach}`));
    }
    for (const household of households) breaches.push(...(await household.breaches(nodes[0]!.url)));
    const acknowledged = [...ledgers.values()].reduce((sum, { receipts }) => sum + receipts.length, 0);
    return {
      faults: tally,
      games: ledgers.size,
      tournaments: evenings.length,
      links: households.filter(({ isLinked }) => isLinked).length,
      notifications: households.reduce((sum, { calls }) => sum + calls, 0),
      acknowledged,
      breaches,
    };
  } finally {
    isStormy = false;
    connections.forEach((connection) => connection.close());
    balancer.stop();
    pushService.stop();
    await Promise.all([...nodes, postgres, redis].map((program) => program.stop()));
  }
}
