// One call to the API. It never rejects.
import { urlAt } from '../protocol/code.ts';
import { PASS_HEADER } from '../protocol/passphrase.ts';
import type { Millis } from '../table/game.ts';
import { isRefusal, refuse, type Refusal } from '../table/refusal.ts';
import { passFor } from './passes.ts';

const TIMEOUT: Millis = 10_000;

interface RequestOptions {
  /** By default, POST with a body and GET without. */
  readonly method?: 'GET' | 'POST' | 'PUT' | 'DELETE';
  readonly token?: string;
  readonly body?: object;
  readonly timeout?: Millis;
}

/** `Answer` includes the refusals that the route can give. */
export async function request<Answer>(
  server: string,
  path: string,
  { body, method = body ? 'POST' : 'GET', token, timeout = TIMEOUT }: RequestOptions = {},
): Promise<Answer | Refusal<'unreachable'>> {
  // Node's `fetch` may never settle when a server hangs up, and `AbortSignal.timeout` would let the process end.
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), timeout);
  try {
    const pass = passFor(server);
    const response = await fetch(urlAt(server, `api/${path}`), {
      method,
      headers: {
        ...(token !== undefined && { authorization: `Bearer ${token}` }),
        ...(pass !== undefined && { [PASS_HEADER]: pass }),
        ...(body && { 'content-type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
      signal: patience.signal,
    });
    const answer = (await response.json()) as Answer;
    return response.ok || isRefusal(answer) ? answer : refuse('unreachable');
  } catch {
    return refuse('unreachable');
  } finally {
    clearTimeout(timer);
  }
}
