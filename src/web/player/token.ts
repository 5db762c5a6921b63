import { signal } from '@preact/signals';
import * as v from 'valibot';
import { newToken } from '../../protocol/player.ts';
import type { Refusal } from '../../table/refusal.ts';
import { me, personal } from '../storage/people.ts';

/** A person's secret on this device, which holds their seats. It is null until they first need the server. */
export const token = personal('token', v.nullable(v.pipe(v.string(), v.minLength(16))), null);

/** It is made now, if the person has none. */
export const tokenOf = (person = me.peek()): string => (token.of(person).value ??= newToken());

/** The last token that the server has refused for good. Its person then gives it up. */
export const refusedToken = signal<string | null>(null);

export function noteRefusal(holder: string | null, refusal: Refusal): void {
  if (refusal.refused === 'device-removed') refusedToken.value = holder;
}
