import { parseCode } from '../../../protocol/code.ts';
import { connect } from '../../../client/socket.ts';
import type { Action, Receipt } from '../../../table/action.ts';
import type { Connection } from '../../../table/connection.ts';
import { isRefusal, refuse, type Refusal } from '../../../table/refusal.ts';
import { BASE, HAS_SERVER } from '../../browser/route.ts';
import { tokenOf } from '../../player/token.ts';

export function openOnline(typed: string): Connection | Refusal {
  const code = parseCode(typed);
  if (!HAS_SERVER) return refuse('no-server');
  return code ? connect({ server: BASE, code, token: tokenOf() }) : refuse('no-such-table');
}

/** Acts at a table that this page does not have open. */
export async function sendOnce(code: string, action: Action): Promise<Receipt> {
  const connection = openOnline(code);
  if (isRefusal(connection)) return connection;
  return connection.send(action).finally(() => connection.close());
}
