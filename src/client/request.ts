// One call to the API. It never rejects.
import { urlAt } from '../protocol/code.ts';
import type { Millis } from '../table/game.ts';
import { isRefusal, refuse, type Refusal } from '../table/refusal.ts';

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
  try {
    const response = await fetch(urlAt(server, `api/${path}`), {
      method,
      headers: {
        ...(token !== undefined && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(timeout),
    });
    const answer = (await response.json()) as Answer;
    return response.ok || isRefusal(answer) ? answer : refuse('unreachable');
  } catch {
    return refuse('unreachable');
  }
}
