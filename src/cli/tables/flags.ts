import { texts } from '../language.ts';

type Flag = readonly [flag: string, help: string];

const t = texts.serve.flags;

export const DATA_FLAG: Flag = ['--data <dir>', t.data];

export const DATABASE_FLAG: Flag = ['--database <url>', t.database];

export const SERVE_FLAGS: readonly Flag[] = [
  ['--port <n>', t.port],
  ['--host <host>', t.host],
  DATA_FLAG,
  DATABASE_FLAG,
  ['--redis <url>', t.redis],
  ['--public-url <url>', t.publicUrl],
  ['--trust-proxy <list>', t.trustProxy],
  ['--push-hosts <list>', t.pushHosts],
  ['--metrics-port <n>', t.metricsPort],
  ['--metrics-host <host>', t.metricsHost],
  ['--retention <days>', t.retention],
  ['--log-level <level>', t.logLevel],
];

export type ServeFlags = Readonly<
  Partial<
    Record<
      | 'port'
      | 'host'
      | 'data'
      | 'database'
      | 'redis'
      | 'publicUrl'
      | 'trustProxy'
      | 'pushHosts'
      | 'metricsPort'
      | 'metricsHost'
      | 'retention'
      | 'logLevel',
      string
    >
  >
>;

export type DataFlags = Pick<ServeFlags, 'data' | 'database'> & { readonly json?: boolean };

export interface BotFlags {
  readonly name?: string;
  readonly pace?: number;
  readonly json?: boolean;
}
