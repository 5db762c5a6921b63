import * as v from 'valibot';
import { personal } from '../storage/people.ts';

const schema = v.object({
  /** The person has chosen something that needs their facts on the server. Until then, none is sent. */
  isOn: v.boolean(),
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

export function changeSyncing(change: Partial<Syncing>, of: { value: Syncing } = syncing): void {
  of.value = { ...of.value, ...change };
}
