// The routes that invite a past opponent to a lobby. Nothing here rejects.
import type { Invitee } from '../protocol/routes.ts';
import type { PlayerId } from '../table/action.ts';
import type { Refusal } from '../table/refusal.ts';
import { request } from './request.ts';

export function listInvitees(
  server: string,
  token: string,
  code: string,
): Promise<readonly Invitee[] | Refusal> {
  return request(server, `tables/${code}/invitees`, { token });
}

export function invite(
  server: string,
  token: string,
  code: string,
  player: PlayerId,
): Promise<object | Refusal> {
  return request(server, `tables/${code}/invitations`, { token, body: { player } });
}

export function declineInvitation(server: string, token: string, code: string): Promise<object | Refusal> {
  return request(server, `me/invitations/${code}`, { method: 'DELETE', token });
}
