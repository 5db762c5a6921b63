import * as v from 'valibot';
import { stored, type Migration } from './stored.ts';

const schema = v.object({
  /** Null follows the browser, and so does a language that this version does not have. */
  language: v.optional(v.nullable(v.string()), null),
  theme: v.optional(v.picklist(['auto', 'light', 'dark']), 'auto'),
  sound: v.optional(v.boolean(), true),
  vibration: v.optional(v.boolean(), true),
  /** An earlier release's, until it has become the first person's. */
  name: v.optional(v.string()),
  /** The games whose tutorial has been taken or turned down. */
  taught: v.optional(v.array(v.string()), []),
});
type Preferences = v.InferOutput<typeof schema>;

/** Version 1 allows only `en` and `fr`, and a page that reads it would set any other language aside as damage. */
const toVersion2: Migration = (value) => value;

export const preferences = stored('preferences', schema, v.parse(schema, {}), [toVersion2]);

export function prefer(change: Partial<Preferences>): void {
  preferences.value = { ...preferences.value, ...change };
}
