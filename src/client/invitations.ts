// The routes that invite a past opponent or a circle to a lobby. Nothing here rejects.
import type { InvitableCircle } from '../protocol/circle.ts';
import type { Guests, Invitee } from '../protocol/routes.ts';
import type { Refusal } from '../table/refusal.ts';
import { request } from './request.ts';

export function listInvitees(
  server: string,
  token: string,
  code: string,
): Promise<readonly Invitee[] | Refusal> {
  return request(server, `tables/${code}/invitees`, { token });
}

export function listInvitableCircles(
  server: string,
  token: string,
  code: string,
): Promise<readonly InvitableCircle[] | Refusal> {
  return request(server, `tables/${code}/circles`, { token });
}

export function invite(
  server: string,
  token: string,
  code: string,
  guests: Guests,
): Promise<object | Refusal> {
  return request(server, `tables/${code}/invitations`, { token, body: guests });
}

export function declineInvitation(server: string, token: string, code: string): Promise<object | Refusal> {
  return request(server, `me/invitations/${code}`, { method: 'DELETE', token });
}
