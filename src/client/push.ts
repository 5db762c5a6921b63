// The routes of Web Push. Nothing here rejects.
import type { NewSubscription } from '../protocol/push.ts';
import type { HttpRefusal, PushRefusal } from '../protocol/refusals.ts';
import type { Refusal } from '../table/refusal.ts';
import { request } from './request.ts';

/** The server's public key, in base64url. */
export function pushKey(server: string): Promise<{ readonly key: string } | HttpRefusal> {
  return request(server, 'push-key');
}

export function saveSubscription(
  server: string,
  token: string,
  body: NewSubscription,
): Promise<object | HttpRefusal | Refusal<PushRefusal>> {
  return request(server, 'me/subscription', { method: 'PUT', token, body });
}

export function deleteSubscription(server: string, token: string): Promise<object | HttpRefusal> {
  return request(server, 'me/subscription', { method: 'DELETE', token });
}
