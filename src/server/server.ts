// Puts the server's parts together, and starts and stops them.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import Fastify, { LogController } from 'fastify';
import type { Server as SocketServer } from 'socket.io';
import { MAX_MESSAGE_BYTES } from '../protocol/message-size.ts';
import { StrongBotThreads } from './bots/strong-bot-threads.ts';
import { declareApi } from './http/api.ts';
import { declareHealth } from './http/health.ts';
import { servePage } from './http/page.ts';
import { lanUrl } from './http/urls.ts';
import { trustIn } from './limits/client-address.ts';
import type { Limits } from './limits/limits.ts';
import { Passphrase } from './limits/passphrase.ts';
import { MessageBudgets } from './limits/message-budgets.ts';
import { Pacer } from './limits/pacer.ts';
import { quotasOf } from './limits/quota.ts';
import { botWatcher } from './monitoring/bot-watcher.ts';
import { Metrics } from './monitoring/metrics.ts';
import { reporter } from './monitoring/report.ts';
import { openBackend, type BackendSettings } from './open-backend.ts';
import { Identities } from './players/identities.ts';
import { MAX_PASSKEY_ID_LENGTH } from './players/passkeys.ts';
import { tidyPlayers } from './players/upkeep.ts';
import { Courier } from './push/courier.ts';
import { Sender } from './push/sender.ts';
import { privatePushKey } from './push/subscribe.ts';
import { Audiences } from './sockets/audiences.ts';
import { ListWatchers } from './sockets/list-watchers.ts';
import { broadcastView, createSockets, disconnectTable, serveSockets } from './sockets/socket-server.ts';
import { GroupCommit } from './store/group-commit.ts';
import type { Store } from './store/store.ts';
import type { Backend } from './tables/backend.ts';
import { FreezeWatch, noteAlive, reportRestart, reportServerDeath } from './tables/outages.ts';
import { TableRegistry } from './tables/registry.ts';
import type { Services } from './tables/services.ts';
import { Upkeep } from './tables/upkeep.ts';
import { SYSTEM_CLOCK, type Clock } from './time/clock.ts';
import { repeat } from './time/repeat.ts';
import { steady } from './time/steady.ts';
import type { TournamentContext } from './tournaments/context.ts';
import { TournamentRegistry } from './tournaments/registry.ts';

export interface ServerSettings extends BackendSettings {
  readonly host: string;
  readonly port: number;
  readonly publicUrl: string | null;
  readonly passphrase: string | null;
  readonly trustProxy: readonly string[];
  readonly pushOrigins: readonly string[];
  readonly metrics: { readonly host: string; readonly port: number } | null;
  readonly retentionDays: number | null;
  readonly logLevel: string;
  readonly limits: Limits;
}

interface RunningServer {
  readonly port: number;
  /** Finishes the moves under way, and sends the players to reconnect. */
  drain(): Promise<void>;
}

function countedCommits(store: Store, metrics: Metrics): GroupCommit {
  return new GroupCommit({
    async append(writes) {
      const stored = await store.append(writes);
      metrics.commits.inc();
      metrics.events.inc(stored.length);
      return stored;
    },
  });
}

/** Starts all that the server does unasked. Returns a function that stops it, and waits for what is under way. */
function startBackgroundWork(
  context: TournamentContext,
  backend: Backend,
  io: SocketServer,
  freezes: FreezeWatch,
  watchers: ListWatchers,
  audiences: Audiences,
  { retentionDays, pushOrigins }: ServerSettings,
): () => Promise<unknown> {
  const { registry, tournaments, identities, clock, limits, report } = context;
  const upkeep = new Upkeep(registry, context, limits);
  async function poll(): Promise<void> {
    if (!(await backend.shouldPoll())) return;
    await Promise.all([upkeep.catchUp((code) => disconnectTable(io, code)), identities.recheck()]);
  }
  const sender = new Sender(context, registry, new Courier(clock, report, pushOrigins));
  const stopSending = repeat(clock, 500, () => sender.run(), report);
  const stops = [
    () => stopSending().then(() => sender.stop().catch(report)),
    repeat(clock, 1000, () => watchers.check(), report),
    backend.follow({
      onDevicesChanged: (devices) => void identities.recheck(devices),
      onServerDeath: (players) => reportServerDeath(registry, players),
    }),
    freezes.start(registry),
    ...(backend.isShared ? [] : [repeat(clock, 500, () => noteAlive(registry, context), report)]),
    repeat(clock, 1000, () => upkeep.checkPresence(), report),
    repeat(clock, 500, () => upkeep.loadOrphans(), report),
    repeat(clock, 500, poll, report),
    repeat(clock, 500, async () => tournaments.stepFollowed(), report),
    repeat(clock, 3000, () => tournaments.stepDue(), report),
    repeat(clock, 1000, async () => audiences.showActivity(), report),
    repeat(clock, 60_000, () => upkeep.loadListed(), report),
    repeat(clock, 600_000, () => upkeep.deleteExpired(retentionDays), report),
    repeat(clock, 10_000, () => tidyPlayers(context), report),
  ];
  return () => Promise.all(stops.map((stop) => stop()));
}

export async function startServer(
  settings: ServerSettings,
  systemClock: Clock = SYSTEM_CLOCK,
): Promise<RunningServer> {
  const { host, limits, publicUrl, pushOrigins } = settings;
  const trust = trustIn(settings.trustProxy);
  const app = Fastify({
    logger: { level: settings.logLevel, stream: process.stderr },
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: trust,
    bodyLimit: MAX_MESSAGE_BYTES,
    routerOptions: { maxParamLength: MAX_PASSKEY_ID_LENGTH },
    requestTimeout: 30_000,
    forceCloseConnections: true,
  });
  const clock = steady(systemClock, (by) =>
    app.log.warn(
      `The clock was set back ${Math.round(by / 1000)} s. This server keeps its own time until it is restarted.`,
    ),
  );
  const metrics = new Metrics();
  const report = reporter(clock, app.log, metrics);
  const io = createSockets();
  const backend = await openBackend(settings, clock, report);
  const bots = new StrongBotThreads(clock, botWatcher(clock, app.log, metrics));
  const commits = countedCommits(backend.store, metrics);
  const freezes = new FreezeWatch(clock);
  const services: Services = {
    clock,
    frozenSince: freezes.frozenSince,
    store: backend.store,
    peers: backend.peers,
    report,
    pacer: new Pacer(clock, limits.workSecondsPerMinute / 60),
    append: (write) => commits.append(write),
    broadcast: (view) => broadcastView(io, view),
    showReaction: (code, reaction) => void io.to(code).emit('reaction', reaction),
    advise: (question) => bots.advise(question),
  };
  const registry = new TableRegistry(services, backend.isShared ? undefined : await reportRestart(services));
  metrics.gauge('tablee_tables', 'Tables in memory.', () => registry.size);
  metrics.gauge('tablee_sockets', 'Connected sockets.', () => io.sockets.sockets.size);

  let isDraining = false;
  const quotas = quotasOf(clock, limits, backend.sharedCount);
  const identities = new Identities(services, (devices) => backend.peers.announceDevices(devices));
  const context = {
    ...services,
    registry,
    tournaments: new TournamentRegistry(services, registry),
    identities,
    limits,
    quotas,
    messageBudgets: new MessageBudgets(clock, limits.messagesPerSecond),
    passphrase: new Passphrase(settings.passphrase, quotas.wrongPassphrases, () => privatePushKey(services)),
    trust,
    metrics,
    isDraining: () => isDraining,
  };
  const watchers = new ListWatchers(context);
  const audiences = new Audiences(context);
  const port = (): number => (app.server.address() as AddressInfo).port;
  const metricsServer = settings.metrics && metrics.server();

  async function close(): Promise<void> {
    await context.tournaments.settle();
    await registry.close();
    // Receipts are written a moment after their moves are stored.
    await new Promise(setImmediate);
    io.engine?.close();
    metricsServer?.close().closeAllConnections();
    await Promise.all([app.close(), bots.stop()]);
    await backend.close();
  }

  try {
    await servePage(app, publicUrl);
    const urls = { publicUrl, pushOrigins, lan: () => publicUrl ?? lanUrl(host, port()) };
    await app.register((api) => declareApi(api, context, urls), { prefix: '/api' });
    declareHealth(app, context);
    serveSockets(io, app.server, context, watchers, audiences);
    if (metricsServer) await once(metricsServer.listen(settings.metrics), 'listening');
    await app.listen({ host, port: settings.port });
  } catch (error) {
    await close();
    throw error;
  }

  const stopBackgroundWork = startBackgroundWork(
    context,
    backend,
    io,
    freezes,
    watchers,
    audiences,
    settings,
  );
  return {
    port: port(),
    async drain() {
      isDraining = true;
      await stopBackgroundWork();
      await close();
      app.log.info('drained');
    },
  };
}
