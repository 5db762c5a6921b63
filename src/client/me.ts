// The routes under /api/me. Nothing here rejects, and nothing loads Socket.IO.
import type {
  AuthenticationResponseJSON,
  PublicKeyCredentialCreationOptionsJSON,
  PublicKeyCredentialRequestOptionsJSON,
  RegistrationResponseJSON,
} from '@simplewebauthn/browser';
import type {
  CodeOwner,
  Joined,
  LinkCode,
  Me,
  Passkey,
  RecoveryCode,
  SyncAnswer,
  SyncRequest,
} from '../protocol/me.ts';
import type { MeRefusal } from '../protocol/refusals.ts';
import type { PlayerId } from '../table/action.ts';
import type { Millis } from '../table/game.ts';
import { request } from './request.ts';

/** For a megabyte on a poor connection, or for years of facts to be merged or deleted. */
const LONG_TIMEOUT: Millis = 60_000;

type Answer<T = object> = Promise<T | MeRefusal>;

export function fetchMe(server: string, token: string): Answer<Me> {
  return request(server, 'me', { token });
}

export function makeLinkCode(server: string, token: string): Answer<LinkCode> {
  return request(server, 'me/link', { token, method: 'POST' });
}

/** It replaces the last one. */
export function makeRecoveryCode(server: string, token: string): Answer<RecoveryCode> {
  return request(server, 'me/recovery', { token, method: 'POST' });
}

/** Whose a link or recovery code is. It changes nothing. */
export function peekCode(server: string, token: string, code: string): Answer<CodeOwner> {
  return request(server, 'me/peek', { token, body: { code } });
}

/** Merges this token's player into the code's. It is safe to repeat after `unreachable`. */
export function joinPlayer(server: string, token: string, code: string): Answer<Joined> {
  return request(server, 'me/join', { token, body: { code }, timeout: LONG_TIMEOUT });
}

export function removeDevice(server: string, token: string, id: PlayerId): Answer {
  const path = `me/devices/${encodeURIComponent(id)}`;
  return request(server, path, { token, method: 'DELETE', timeout: LONG_TIMEOUT });
}

/** Every device's token is refused afterwards, so a repeat gives `device-removed`. */
export function deletePlayer(server: string, token: string): Answer {
  return request(server, 'me', { token, method: 'DELETE', timeout: LONG_TIMEOUT });
}

export function syncFacts(server: string, token: string, sync: SyncRequest): Answer<SyncAnswer> {
  return request(server, 'me/sync', { token, body: sync, timeout: LONG_TIMEOUT });
}

/** `name` is what the device shows in its list of passkeys. */
export function passkeyCreationOptions(
  server: string,
  token: string,
  name: string,
): Answer<PublicKeyCredentialCreationOptionsJSON> {
  return request(server, 'me/passkeys/creation-options', { token, body: { name } });
}

export function addPasskey(
  server: string,
  token: string,
  response: RegistrationResponseJSON,
): Answer<Passkey> {
  return request(server, 'me/passkeys', { token, body: response });
}

export function removePasskey(server: string, token: string, id: string): Answer {
  return request(server, `me/passkeys/${encodeURIComponent(id)}`, { token, method: 'DELETE' });
}

export function passkeyRequestOptions(
  server: string,
  token: string,
): Answer<PublicKeyCredentialRequestOptionsJSON> {
  return request(server, 'me/passkeys/request-options', { token, method: 'POST' });
}

/** Gives a link code of the passkey's player. */
export function checkPasskey(
  server: string,
  token: string,
  response: AuthenticationResponseJSON,
): Answer<LinkCode> {
  return request(server, 'me/passkeys/check', { token, body: response });
}
