// A site's passphrase is given once, for a pass, which is then shown in its place.
import type { Refusal } from '../table/refusal.ts';

export const PASS_HEADER = 'tablee-pass';

export interface Unlocked {
  /** It holds until the site's passphrase changes. Null at a site that has none. */
  readonly pass: string | null;
}

export type PassphraseRefusal = Refusal<'wrong-passphrase' | 'too-many-wrong-passphrases'>;
