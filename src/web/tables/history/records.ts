import { fetchRecord } from '../../../client/http.ts';
import { makeRecordFile, publicRecord, type GameRecord } from '../../../table/record.ts';
import { stateAfter } from '../../../table/advance.ts';
import { isRefusal, refuse, type Refusal } from '../../../table/refusal.ts';
import { BASE, HAS_SERVER } from '../../browser/route.ts';
import { download } from '../../browser/share.ts';
import { loadLog } from '../local/log.ts';
import { showRefusal } from '../shared/refusals.ts';
import type { TableSource } from '../shared/session.ts';

/** Until a duplicate round is over, the server gives only the start of each of its games. */
function isSealed({ events: [opening], secret }: GameRecord): boolean {
  return (
    opening?.type === 'open' && opening.tournament !== undefined && opening.seats.length === 1 && !secret
  );
}

async function onlineRecord(code: string): Promise<GameRecord | Refusal> {
  const record = await fetchRecord(BASE, code);
  return !isRefusal(record) && isSealed(record) ? refuse('sealed') : record;
}

/** The game so far. It is not yet checked. */
export async function recordAt(source: TableSource, code: string): Promise<GameRecord | Refusal> {
  if (source === 't') return HAS_SERVER ? onlineRecord(code) : refuse('no-server');
  const log = await loadLog(code);
  if (isRefusal(log)) return log;
  return publicRecord(log.header, log.events, stateAfter(log.game, null, log.events), log.header.secret);
}

export async function downloadRecord(source: TableSource, code: string): Promise<void> {
  const record = await recordAt(source, code);
  if (isRefusal(record)) showRefusal(record);
  else download(`tablee-${record.game}-${record.code}.json`, 'application/json', makeRecordFile(record));
}
