import type {
  PublicKeyCredentialCreationOptionsJSON,
  PublicKeyCredentialRequestOptionsJSON,
} from '@simplewebauthn/server';
import * as v from 'valibot';
import { MAX_PASSKEYS, type LinkCode, type Passkey } from '../../protocol/me.ts';
import type { MeRefusal } from '../../protocol/refusals.ts';
import type { Millis } from '../../table/game.ts';
import { refuse } from '../../table/refusal.ts';
import { digest } from '../../table/secret.ts';
import { newLinkCode } from './codes.ts';
import type { Caller, PlayerServices } from './players.ts';
import type * as WebAuthn from './webauthn.ts';

/** WebAuthn allows 1,023 bytes. */
export const MAX_PASSKEY_ID_LENGTH = 1364;
/** A browser is given half of this. */
const CHALLENGE_LIFE: Millis = 600_000;

const base64Schema = v.pipe(v.string(), v.regex(/^[\w-]+={0,2}$/));
const idSchema = v.pipe(base64Schema, v.maxLength(MAX_PASSKEY_ID_LENGTH));
const creationSchema = v.object({
  id: idSchema,
  response: v.object({ clientDataJSON: base64Schema, attestationObject: base64Schema }),
});
const assertionSchema = v.object({
  id: idSchema,
  response: v.object({
    clientDataJSON: base64Schema,
    authenticatorData: base64Schema,
    signature: base64Schema,
  }),
});

/** It takes a third of a second to load, and many servers never need it. */
const webAuthn = (): Promise<typeof WebAuthn> => import('./webauthn.ts');

/** A challenge is good only for the device that asked, and for what it asked. */
const hashOfChallenge = ({ device }: Caller, use: 'create' | 'get', challenge: string): string =>
  digest(`challenge:${device}:${use}:${challenge}`);

/** What the routes under /api/me/passkeys do. `site` is the page's address. Each method rejects if storage fails. */
export class Passkeys {
  constructor(private readonly services: PlayerServices) {}

  async creationOptions(
    caller: Caller,
    site: URL,
    name: string,
  ): Promise<PublicKeyCredentialCreationOptionsJSON | MeRefusal> {
    const held = await this.services.store.passkeys.list(caller.player);
    if (held.length >= MAX_PASSKEYS) return refuse('too-many-passkeys');
    const user = { id: caller.player, name, passkeys: held.map(({ id }) => id) };
    return this.#challenge(
      caller,
      'create',
      await (await webAuthn()).creationOptions(site, user, CHALLENGE_LIFE / 2),
    );
  }

  async add(caller: Caller, site: URL, body: unknown): Promise<Passkey | MeRefusal> {
    const { store, clock } = this.services;
    if (!v.is(creationSchema, body)) return refuse('bad-message');
    const made = await (await webAuthn()).checkCreation(site, body);
    if (!made || !(await this.#takeChallenge(caller, 'create', made.challenge))) return refuse('bad-passkey');
    const { id, publicKey, counter } = made.credential;
    return store.passkeys.add(caller.device, { id, public_key: publicKey, counter, created_at: clock.now() });
  }

  async remove({ device }: Caller, id: string): Promise<object | MeRefusal> {
    return v.is(idSchema, id) ? this.services.store.passkeys.remove(device, id) : refuse('no-such-passkey');
  }

  async requestOptions(
    caller: Caller,
    site: URL,
  ): Promise<PublicKeyCredentialRequestOptionsJSON | MeRefusal> {
    return this.#challenge(caller, 'get', await (await webAuthn()).requestOptions(site, CHALLENGE_LIFE / 2));
  }

  /** Gives a link code of the passkey's player. */
  async check(caller: Caller, site: URL, body: unknown): Promise<LinkCode | MeRefusal> {
    const { store, clock } = this.services;
    if (!v.is(assertionSchema, body)) return refuse('bad-message');
    const held = await store.passkeys.find(body.id);
    if (!held) return refuse('bad-passkey');
    const { id, public_key, counter } = held;
    const signed = await (
      await webAuthn()
    ).checkAssertion(site, body, { id, publicKey: public_key, counter });
    if (!signed || !(await this.#takeChallenge(caller, 'get', signed.challenge)))
      return refuse('bad-passkey');
    const { shown, stored } = newLinkCode(clock.now());
    const isUsed = await store.passkeys.use({ id, public_key, counter: signed.credential.counter }, stored);
    return isUsed ? shown : refuse('bad-passkey');
  }

  async #challenge<Options extends { challenge: string }>(
    caller: Caller,
    use: 'create' | 'get',
    options: Options,
  ): Promise<Options | MeRefusal> {
    const { store, clock, quotas } = this.services;
    if (!(await quotas.newCodes.take(caller.address))) return refuse('too-many-requests');
    await store.passkeys.addChallenge(
      hashOfChallenge(caller, use, options.challenge),
      clock.now() + CHALLENGE_LIFE,
    );
    return options;
  }

  #takeChallenge(caller: Caller, use: 'create' | 'get', challenge: string): Promise<boolean> {
    const { store, clock } = this.services;
    return store.passkeys.takeChallenge(hashOfChallenge(caller, use, challenge), clock.now());
  }
}
