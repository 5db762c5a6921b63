// The site's passphrase, and the pass that a device gets for it.
import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import type { PassphraseRefusal, Unlocked } from '../../protocol/passphrase.ts';
import { refuse } from '../../table/refusal.ts';
import type { Quota } from './quota.ts';

/** Without what keyboards and chats change unasked: case, spacing, the shape of quotes, and how accents are encoded. */
export function plainPassphrase(typed: string): string {
  return typed
    .replace(/[‘’‚‛ʼ`´′]/g, "'")
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[“”„]/g, '"')
    .replace(/\p{Pd}/gu, '-')
    .replace(/\p{Cf}|\p{Variation_Selector}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

const hashOf = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Its time tells nothing of either text. */
const isSame = (one: string, other: string): boolean => timingSafeEqual(hashOf(one), hashOf(other));

/** Its methods reject if storage fails. */
export class Passphrase {
  readonly #passphrase: string | null;
  #pass: string | undefined;

  /** `secret` is one that every node has, and that outlasts a restart. */
  constructor(
    passphrase: string | null,
    private readonly wrongTries: Quota,
    private readonly secret: () => Promise<string>,
  ) {
    this.#passphrase = passphrase === null ? null : plainPassphrase(passphrase);
  }

  /** A site with no passphrase lets everyone in. */
  async admits(pass: unknown): Promise<boolean> {
    if (this.#passphrase === null) return true;
    return typeof pass === 'string' && isSame(pass, await this.#passFor(this.#passphrase));
  }

  /** A try counts as wrong until it proves right, so that many at once cannot pass the limit. */
  async unlock(typed: string, address: string): Promise<Unlocked | PassphraseRefusal> {
    if (this.#passphrase === null) return { pass: null };
    if (!(await this.wrongTries.take(address))) return refuse('too-many-wrong-passphrases');
    if (!isSame(plainPassphrase(typed), this.#passphrase)) return refuse('wrong-passphrase');
    await this.wrongTries.giveBack(address);
    return { pass: await this.#passFor(this.#passphrase) };
  }

  /** Nobody can work a pass out from a guess, so passes need no limit, and a guesser cannot lock their holders out. */
  async #passFor(passphrase: string): Promise<string> {
    return (this.#pass ??= createHmac('sha256', await this.secret())
      .update(`pass:${passphrase}`)
      .digest('base64url'));
  }
}
