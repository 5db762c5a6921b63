import type { Header, TableEvent } from './event.ts';
import { digest } from './secret.ts';
import type { TableState } from './state.ts';

export const RECORD_FORMAT = 'tablee-record';
export const RECORD_VERSION = 1;

/** A table's log with its header: the one format for saved games, export, replay and review. */
export interface GameRecord extends Header {
  readonly format: typeof RECORD_FORMAT;
  readonly version: typeof RECORD_VERSION;
  /** Shown once the game is over, so that every roll can be checked. */
  readonly secret?: string;
  readonly events: readonly (TableEvent & { readonly check: string })[];
}

/** JSON with sorted keys and no spaces, which survives any reformatting of the file. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) =>
    typeof item === 'object' && item !== null && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item,
  );
}

export function firstCheck({ game, code, commitment }: Header): string {
  return `${game}:${code}:${commitment}`;
}

/** Each event's check covers it and all before it, so the first altered one can be named. */
export function nextCheck(previous: string, event: object, sha256 = digest): string {
  // Some systems save an accent apart from its letter.
  return sha256(`${previous}:${canonical(event).normalize('NFC')}`).slice(0, 16);
}

export function makeRecord(header: Header, log: readonly TableEvent[], secret?: string): GameRecord {
  const { game, code, commitment } = header;
  let check = firstCheck(header);
  const events = log.map((event) => ({ ...event, check: (check = nextCheck(check, event)) }));
  const revealed = secret === undefined ? {} : { secret };
  return { format: RECORD_FORMAT, version: RECORD_VERSION, game, code, commitment, ...revealed, events };
}

/** The record that anyone may read. It stops before a solution that the table still hides. */
export function publicRecord(
  header: Header,
  log: readonly TableEvent[],
  state: TableState,
  secret: string,
): GameRecord {
  return makeRecord(header, log.slice(0, state.publicUpTo), state.phase === 'over' ? secret : undefined);
}

/** One event on each line. */
export function makeRecordFile({ events, ...header }: GameRecord): string {
  const lines = events.map((event) => JSON.stringify(event)).join(',\n');
  return `${JSON.stringify(header).slice(0, -1)},"events":[\n${lines}\n]}\n`;
}
