import { parseCode } from '../../client/code.ts';
import { newToken } from '../../client/player.ts';
import { connect } from '../../client/socket.ts';
import type { Connection } from '../../table/connection.ts';
import { refuse, type Refusal } from '../../table/refusal.ts';
import { BASE, HAS_SERVER } from '../shell/route.ts';
import { token } from './identity.ts';

export function openOnline(typed: string): Connection | Refusal {
  const code = parseCode(typed);
  if (!HAS_SERVER) return refuse('no-server');
  return code
    ? connect({ server: BASE, code, token: (token.value ??= newToken()) })
    : refuse('no-such-table');
}
