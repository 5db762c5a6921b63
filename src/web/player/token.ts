import * as v from 'valibot';
import { newToken } from '../../protocol/player.ts';
import { me, personal } from '../storage/people.ts';

/** A person's secret on this device, which holds their seats. It is null until they first need the server. */
export const token = personal('token', v.nullable(v.pipe(v.string(), v.minLength(16))), null);

/** It is made now, if the person has none. */
export const tokenOf = (person = me.peek()): string => (token.of(person).value ??= newToken());
