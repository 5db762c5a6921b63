// The routes under /api/circles. Nothing here rejects.
import type { Circle, CirclePreview, CircleSummary, Score, Week } from '../protocol/circle.ts';
import type { CircleRefusal, HttpRefusal } from '../protocol/refusals.ts';
import type { PlayerId } from '../table/action.ts';
import type { Refusal } from '../table/refusal.ts';
import { request } from './request.ts';

type Answer<T = object> = Promise<T | HttpRefusal | Refusal<CircleRefusal>>;

const pathOf = (...parts: readonly string[]): string =>
  ['circles', ...parts.map(encodeURIComponent)].join('/');

export function listCircles(server: string, token: string): Answer<readonly CircleSummary[]> {
  return request(server, pathOf(), { token });
}

/** The others see `memberName` while the player's profile has no name. */
export function createCircle(
  server: string,
  token: string,
  name: string,
  memberName: string,
): Answer<{ id: string }> {
  return request(server, pathOf(), { token, body: { name, memberName } });
}

export function peekCircle(server: string, token: string, secret: string): Answer<CirclePreview> {
  return request(server, pathOf('peek'), { token, body: { secret } });
}

/** It is safe to repeat. */
export function joinCircle(
  server: string,
  token: string,
  secret: string,
  memberName: string,
): Answer<{ id: string }> {
  return request(server, pathOf('join'), { token, body: { secret, memberName } });
}

export function fetchCircle(server: string, token: string, id: string): Answer<Circle> {
  return request(server, pathOf(id), { token });
}

/** The week that holds this day. */
export function fetchWeek(server: string, token: string, id: string, day: string): Answer<Week> {
  return request(server, pathOf(id, 'weeks', day), { token });
}

export function fetchScores(
  server: string,
  token: string,
  id: string,
  player: PlayerId,
): Answer<readonly Score[]> {
  return request(server, pathOf(id, 'members', player, 'scores'), { token });
}

export function muteCircle(server: string, token: string, id: string, isMuted: boolean): Answer {
  return request(server, pathOf(id, 'muted'), { token, method: 'PUT', body: { isMuted } });
}

export function renameCircle(server: string, token: string, id: string, name: string): Answer {
  return request(server, pathOf(id, 'name'), { token, method: 'PUT', body: { name } });
}

export function changeCircleLink(server: string, token: string, id: string): Answer {
  return request(server, pathOf(id, 'link'), { token, method: 'POST' });
}

/** With the asker's own id, it leaves the circle. Removing anyone else changes the link too. */
export function removeMember(server: string, token: string, id: string, player: PlayerId): Answer {
  return request(server, pathOf(id, 'members', player), { token, method: 'DELETE' });
}

export function deleteCircle(server: string, token: string, id: string): Answer {
  return request(server, pathOf(id), { token, method: 'DELETE' });
}
