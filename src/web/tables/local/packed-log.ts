// A log as one short text: a tenth of its size, so that years of games fit on a phone and on a server.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import type { TableEvent } from '../../../table/event.ts';

/** Above the longest log that a table allows. Whatever would inflate past it is cut short, and so is refused. */
const MAX_BYTES = 16 * 1024 * 1024;
/** No deflated byte stands for more. */
const MAX_RATIO = 1032;

const logSchema = v.object({ game: v.string(), secret: v.string(), events: v.array(v.looseObject({})) });

interface Log {
  readonly game: string;
  readonly secret: string;
  readonly events: readonly TableEvent[];
}

export function packLog({ game, secret, events }: Log): string {
  // An id only keeps a command from being played twice, and random letters cannot be packed.
  const bare = events.map((event) => ({ ...event, id: undefined }));
  return btoa(strFromU8(deflateSync(strToU8(JSON.stringify({ game, secret, events: bare }))), true));
}

/** Null if it is damaged. Its events are not yet checked. */
export function unpackLog(text: string): Log | null {
  try {
    const out = new Uint8Array(Math.min(MAX_BYTES, MAX_RATIO * text.length));
    const log: unknown = JSON.parse(strFromU8(inflateSync(strToU8(atob(text), true), { out })));
    return v.is(logSchema, log) ? (log as unknown as Log) : null;
  } catch {
    return null;
  }
}
