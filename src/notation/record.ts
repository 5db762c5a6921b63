import { ALL_GAMES } from '../games/list.ts';
import { isRefusal } from '../table/refusal.ts';
import { replay, type RecordFault, type Replay } from '../table/replay.ts';
import { wording, type Wording } from '../i18n/wording.ts';
import { InputError } from './input-error.ts';
import { parseJson, type JsonLimits } from './json.ts';
import { decodeText, type Input } from './text.ts';

// The largest record that a release has written is a lobby that was given custom dice 20,000 times. It holds 260,000
// objects and arrays, 420,000 keys, 1,200,000 strings and 220,000 literals. With four spaces and CRLF, it takes 56 MB.
export const MAX_RECORD_BYTES = 64 * 1024 * 1024;
const LIMITS: JsonLimits = {
  containers: 300_000,
  keys: 500_000,
  strings: 1_300_000,
  literals: 500_000,
  members: 50_000,
  length: 1000,
};

function wordFault(fault: RecordFault): Wording {
  return wording(({ record: t }) => {
    if (!('event' in fault)) return t[fault.refused];
    const event = String(fault.event);
    return 'cause' in fault ? t[fault.refused]({ event, cause: fault.cause }) : t[fault.refused]({ event });
  });
}

/** Checks every event of a record that is already parsed. */
export function checkRecord(data: unknown): Replay {
  const result = replay(data, ALL_GAMES);
  if (isRefusal(result)) throw new InputError(wordFault(result));
  return result;
}

/** Reads a saved game, and checks every event. */
export function parseRecordFile(input: Input): Replay {
  return checkRecord(parseJson(decodeText(input, MAX_RECORD_BYTES), LIMITS));
}
