// The server's settings: a flag, else its variable, else the default.
import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { urlAt } from '../../protocol/code.ts';
import { excerpt } from '../../notation/input-error.ts';
import { trustIn } from '../../server/limits/client-address.ts';
import { DEFAULT_LIMITS, type Limits } from '../../server/limits/limits.ts';
import { plainPassphrase } from '../../server/limits/passphrase.ts';
import { pushOriginOf } from '../../server/push/endpoint.ts';
import type { ServerSettings } from '../../server/server.ts';
import { parsePostgresUrl } from '../../server/store/postgres-url.ts';
import { CommandError } from '../command-error.ts';
import { oneOf, wholeNumber } from '../flag-values.ts';
import { texts } from '../language.ts';
import type { ServeFlags } from './flags.ts';

type Name = keyof ServeFlags;

const MAX_PASSPHRASE_LENGTH = 200;

const USUAL: Partial<Record<Name, string>> = {
  port: 'PORT',
  host: 'HOST',
  database: 'DATABASE_URL',
  redis: 'REDIS_URL',
};

const variableOf = (name: string): string => `TABLEE_${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`;

/** Reads a setting with a reader that is told where the text came from. Null where it is not set. */
function setting<T>(flags: ServeFlags, name: Name, read: (source: string) => (text: string) => T): T | null {
  const variable = USUAL[name] ?? variableOf(name);
  const flag = `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
  const text = (flags[name] ?? process.env[variable])?.trim();
  return text ? read(flags[name] === undefined ? variable : flag)(text) : null;
}

const asText = () => (text: string) => text;
const asPort = (source: string) => wholeNumber(source, 0, 65_535);

/** The text is not quoted back, since it may hold a password. */
const asUrlIf = (example: string, isUrl: (text: string) => boolean) => (source: string) => (text: string) => {
  if (isUrl(text)) return text;
  throw new CommandError(texts.settings.badUrl({ flag: source, example }));
};

const asUrl = (example: string, scheme: RegExp) =>
  asUrlIf(example, (text) => scheme.test(text) && URL.canParse(text));

const asProxies = (source: string) => (text: string) => {
  const proxies = text.split(/[\s,]+/).filter(Boolean);
  try {
    // A bare number would pass for an address, where its writer means a count of proxies.
    if (!proxies.some((proxy) => /^\d+$/.test(proxy)) && trustIn(proxies)) return proxies;
  } catch {
    // Worded below.
  }
  throw new CommandError(texts.settings.badProxies({ flag: source, text: excerpt(text) }));
};

const asPushOrigins = (source: string) => (text: string) =>
  text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((entry) => {
      const origin = pushOriginOf(entry);
      if (origin !== null) return origin;
      throw new CommandError(texts.settings.badPushHost({ flag: source, text: excerpt(entry) }));
    });

function limitsOf(): Limits {
  const limits = Object.entries(DEFAULT_LIMITS).map(([name, usual]) => {
    const text = process.env[variableOf(name)]?.trim();
    return [name, text ? wholeNumber(variableOf(name), name === 'spectators' ? 0 : 1, 1e9)(text) : usual];
  });
  return Object.fromEntries(limits) as Limits;
}

/** It has no flag, which every user of the machine could read in the list of processes. */
function passphraseOf(): string | null {
  const text = process.env.TABLEE_PASSPHRASE;
  if (!text) return null;
  if (plainPassphrase(text) !== '' && text.length <= MAX_PASSPHRASE_LENGTH) return text;
  throw new CommandError(texts.settings.badPassphrase({ max: MAX_PASSPHRASE_LENGTH }));
}

export function dataFolder(flags: ServeFlags): string {
  return resolve(setting(flags, 'data', asText) ?? envPaths('tablee', { suffix: '' }).data);
}

export function databaseUrl(flags: ServeFlags): string | null {
  const example = 'postgres://user:password@host/tablee';
  return setting(
    flags,
    'database',
    asUrlIf(example, (text) => parsePostgresUrl(text) !== null),
  );
}

export function settingsOf(flags: ServeFlags): ServerSettings {
  const database = databaseUrl(flags);
  const redis = setting(flags, 'redis', asUrl('redis://host:6379', /^rediss?:\/\//));
  if (redis !== null && database === null) {
    throw new CommandError(texts.settings.redisAlone);
  }
  const publicUrl = setting(flags, 'publicUrl', asUrl('https://example.org/games/', /^https?:\/\//));
  const metricsPort = setting(flags, 'metricsPort', asPort);
  const metricsHost = setting(flags, 'metricsHost', asText) ?? '127.0.0.1';
  const logLevel = setting(flags, 'logLevel', (source) => oneOf(source, ['info', 'warn', 'error', 'silent']));
  return {
    host: setting(flags, 'host', asText) ?? '0.0.0.0',
    port: setting(flags, 'port', asPort) ?? 3000,
    data: dataFolder(flags),
    database,
    redis,
    publicUrl: publicUrl && urlAt(publicUrl, './').href,
    passphrase: passphraseOf(),
    trustProxy: setting(flags, 'trustProxy', asProxies) ?? [],
    pushOrigins: setting(flags, 'pushHosts', asPushOrigins) ?? [],
    metrics: metricsPort === null ? null : { host: metricsHost, port: metricsPort },
    retentionDays: setting(flags, 'retention', (source) => wholeNumber(source, 1, 36_500)),
    // On a terminal, the QR code should stay in sight.
    logLevel: logLevel ?? (process.stderr.isTTY ? 'warn' : 'info'),
    limits: limitsOf(),
  };
}
