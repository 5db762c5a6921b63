import { browserSupportsWebAuthn, startAuthentication, startRegistration } from '@simplewebauthn/browser';
import {
  addPasskey,
  checkPasskey,
  passkeyCreationOptions,
  passkeyRequestOptions,
} from '../../../client/me.ts';
import type { LinkCode, Passkey } from '../../../protocol/me.ts';
import { newToken } from '../../../protocol/player.ts';
import { isRefusal, refuse, type Refusal } from '../../../table/refusal.ts';
import { BASE } from '../../browser/route.ts';

/** A passkey belongs to a site's name, so a bare address has none, even a secure one. */
export const canUsePasskeys = (): boolean =>
  browserSupportsWebAuthn() && !/^[\d.]+$|:/.test(location.hostname);

/** Browsers give one error for a player who cancels and for one who has no passkey, on purpose. */
function refusalOf({ name }: Error): Refusal {
  return refuse(
    name === 'InvalidStateError'
      ? 'passkey-exists'
      : name === 'NotAllowedError'
        ? 'no-passkey'
        : 'passkey-failed',
  );
}

export async function makePasskey(token: string, name: string): Promise<Passkey | Refusal> {
  const optionsJSON = await passkeyCreationOptions(BASE, token, name);
  if (isRefusal(optionsJSON)) return optionsJSON;
  const made = await startRegistration({ optionsJSON }).catch(refusalOf);
  return isRefusal(made) ? made : addPasskey(BASE, token, made);
}

/** Gives a link code of the passkey's player. */
export async function codeFromPasskey(): Promise<LinkCode | Refusal> {
  // Whoever asks is nobody yet, and this device's own token may have been removed.
  const token = newToken();
  const optionsJSON = await passkeyRequestOptions(BASE, token);
  if (isRefusal(optionsJSON)) return optionsJSON;
  const proof = await startAuthentication({ optionsJSON }).catch(refusalOf);
  return isRefusal(proof) ? proof : checkPasskey(BASE, token, proof);
}
