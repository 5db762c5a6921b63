import * as v from 'valibot';
import { factSchema } from '../../progress/fact.ts';
import type { Me } from '../../protocol/me.ts';
import { personal, type PersonId } from '../storage/people.ts';

const schema = v.object({
  /** The person has chosen something that needs their facts on the server. Until then, none is sent. */
  isOn: v.boolean(),
  /** A join that may or may not have been made: the player's outline before it, and the profile that was shown. */
  joining: v.optional(
    v.nullable(v.object({ before: v.string(), profile: v.array(factSchema), at: v.number() })),
    null,
  ),
  /** They have made a way back, or have turned the offer of one down. */
  isOfferSettled: v.optional(v.boolean(), false),
  /** In an app that started empty, they have said that there is nothing to bring across. */
  isArrivalSettled: v.optional(v.boolean(), false),
  /** The server has refused their token for good, and they have not yet been told. */
  wasRemoved: v.optional(v.boolean(), false),
});
type Syncing = v.InferOutput<typeof schema>;

/** How each person stands with the server, on this device. */
export const syncing = personal('sync', schema, v.parse(schema, { isOn: false }));

export const needsServer = (person: PersonId): boolean =>
  syncing.of(person).value.isOn || syncing.of(person).value.joining !== null;

export const hasWayBack = ({ recoveryAt, passkeys }: Me): boolean =>
  recoveryAt !== null || passkeys.length > 0;

export function changeSyncing(change: Partial<Syncing>, of: { value: Syncing } = syncing): void {
  of.value = { ...of.value, ...change };
}
