import { createServer, type Server } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

export class Metrics {
  readonly #registry = new Registry();
  readonly commands = new Histogram({
    name: 'tablee_command_seconds',
    help: 'From a command’s arrival to its receipt.',
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5],
    registers: [this.#registry],
  });
  readonly events = this.#counter('tablee_events_total', 'Events that this server stored.');
  readonly commits = this.#counter('tablee_commits_total', 'Transactions that stored them.');
  readonly errors = this.#counter('tablee_errors_total', 'Failures, of storage above all.');
  readonly refusals = this.#counter('tablee_refusals_total', 'Refusals, by code.', ['code']);
  readonly botWaits = new Histogram({
    name: 'tablee_bot_wait_seconds',
    help: 'From a strong bot’s question to its move.',
    labelNames: ['lane'],
    buckets: [0.025, 0.1, 0.25, 1, 2.5, 8],
    registers: [this.#registry],
  });
  readonly botFallbacks = this.#counter(
    'tablee_bot_fallbacks_total',
    'Moves that strong bots left to the quick bot.',
    ['lane', 'cause'],
  );

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: [this.#registry],
      collect: () => gauge.set(read()),
    });
  }

  /** Metrics have a port of their own, so that no proxy publishes them by mistake. */
  server(): Server {
    collectDefaultMetrics({ register: this.#registry });
    return createServer((request, response) => {
      if (request.url !== '/metrics') return void response.writeHead(404).end();
      void this.#registry
        .metrics()
        .then((text) => response.writeHead(200, { 'content-type': this.#registry.contentType }).end(text));
    });
  }

  #counter(name: string, help: string, labelNames: string[] = []): Counter {
    return new Counter({ name, help, labelNames, registers: [this.#registry] });
  }
}
