// What `GET api/connection` gives.
import * as v from 'valibot';

export const seenConnectionSchema = v.object({
  /** The address under which the caller's limits are counted. */
  address: v.string(),
  /** What became of the request's `X-Forwarded-For`. */
  forwarded: v.picklist(['absent', 'believed', 'ignored']),
  /** What the links that the caller is given begin with. Its host is the site of passkeys. */
  base: v.string(),
});

export type SeenConnection = v.InferOutput<typeof seenConnectionSchema>;
