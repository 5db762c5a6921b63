// All that follows a player from device to device is a set of facts. Two sets merge key by key, in any order.
import * as v from 'valibot';
import { canonical } from '../table/record.ts';
import { isShallow } from '../validation/nesting.ts';
import { countSchema } from '../validation/schemas.ts';

/** Of a fact as JSON, in UTF-8. */
export const MAX_FACT_BYTES = 256_000;
export const MAX_FACT_NESTING = 16;

export const factSchema = v.object({
  /** Its kind, a slash and a name, such as `result/KXQMRT`. */
  key: v.pipe(v.string(), v.maxLength(200), v.regex(/^[a-z-]+\/[\w./-]+$/)),
  /** A result never changes. What does, such as a name, counts its changes here. */
  version: countSchema,
  /** Any JSON. Null says that it was deleted. */
  value: v.nonOptional(v.unknown()),
});
export type Fact = Readonly<v.InferOutput<typeof factSchema>>;

/** Whether `fact` takes the place of `held`, which has the same key. Every device and server decides alike. */
export function replaces(fact: Fact, held: Fact | undefined): boolean {
  if (held === undefined) return true;
  if (fact.version !== held.version) return fact.version > held.version;
  return canonical(fact.value) > canonical(held.value);
}

export const bytesOf = (fact: Fact): number => new TextEncoder().encode(JSON.stringify(fact)).length;

/** Whether a server takes it. One that it would refuse stays on its device, and holds up no other. */
export const isSendable = (fact: Fact): boolean =>
  v.is(factSchema, fact) && isShallow(fact.value, MAX_FACT_NESTING) && bytesOf(fact) <= MAX_FACT_BYTES;

/** What the server reads to say whose a code is. */
export const PROFILE_KEYS = ['profile/colour', 'profile/face', 'profile/name'];
