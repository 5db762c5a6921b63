// The two ceremonies of WebAuthn, as Tablée holds them: discoverable passkeys, and no attestation.
import {
  generateAuthenticationOptions,
  generateRegistrationOptions,
  verifyAuthenticationResponse,
  verifyRegistrationResponse,
  type AuthenticatorAssertionResponseJSON,
  type AuthenticatorAttestationResponseJSON,
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
} from '@simplewebauthn/server';
import {
  decodeAttestationObject,
  decodeClientDataJSON,
  isoBase64URL,
  isoCBOR,
} from '@simplewebauthn/server/helpers';
import type { PlayerId } from '../../table/action.ts';
import type { Millis } from '../../table/game.ts';

/** EdDSA, ES256 and RS256. */
const ALGORITHMS = [-8, -7, -257];

interface Credential {
  readonly id: string;
  readonly publicKey: string;
  readonly counter: number;
}

/** All holds, provided that the caller finds `challenge` to be one of its own. */
interface Checked {
  readonly challenge: string;
  readonly credential: Credential;
}

type Cbor = Parameters<typeof isoCBOR.encode>[0];

/** Behind a proxy that adds TLS, a request may seem to be plain HTTP, over which browsers have no passkeys. */
function expectedAt({ host, hostname }: URL): {
  expectedOrigin: string[];
  expectedRPID: string;
  requireUserVerification: boolean;
} {
  const schemes = /(^|\.)localhost$/.test(hostname) ? ['https', 'http'] : ['https'];
  return {
    expectedOrigin: schemes.map((scheme) => `${scheme}://${host}`),
    expectedRPID: hostname,
    requireUserVerification: false,
  };
}

/** The library checks any attestation that it is given, and may then fetch addresses that its certificates name. */
function withoutAttestation(attestationObject: string): string {
  const authData = decodeAttestationObject(isoBase64URL.toBuffer(attestationObject)).get('authData');
  const bare = new Map<string, Cbor>([
    ['fmt', 'none'],
    ['attStmt', new Map()],
    ['authData', authData],
  ]);
  return isoBase64URL.fromBuffer(isoCBOR.encode(bare));
}

export function creationOptions(
  site: URL,
  user: { readonly id: PlayerId; readonly name: string; readonly passkeys: readonly string[] },
  timeout: Millis,
): Promise<PublicKeyCredentialCreationOptionsJSON> {
  return generateRegistrationOptions({
    rpName: 'Tablée',
    rpID: site.hostname,
    userID: new TextEncoder().encode(user.id),
    userName: user.name,
    userDisplayName: user.name,
    excludeCredentials: user.passkeys.map((id) => ({ id })),
    authenticatorSelection: { residentKey: 'required', userVerification: 'preferred' },
    attestationType: 'none',
    supportedAlgorithmIDs: ALGORITHMS,
    timeout,
  });
}

export function requestOptions(site: URL, timeout: Millis): Promise<PublicKeyCredentialRequestOptionsJSON> {
  return generateAuthenticationOptions({ rpID: site.hostname, timeout });
}

/** Null for a response that is wrong in any way, which the library says by throwing. */
export async function checkCreation(
  site: URL,
  { id, response }: { id: string; response: AuthenticatorAttestationResponseJSON },
): Promise<Checked | null> {
  try {
    const { clientDataJSON, attestationObject } = response;
    const { challenge } = decodeClientDataJSON(clientDataJSON);
    const { registrationInfo } = await verifyRegistrationResponse({
      ...expectedAt(site),
      expectedChallenge: String(challenge),
      supportedAlgorithmIDs: ALGORITHMS,
      response: {
        id,
        rawId: id,
        type: 'public-key',
        clientExtensionResults: {},
        response: { clientDataJSON, attestationObject: withoutAttestation(attestationObject) },
      },
    });
    if (registrationInfo?.credential.id !== id) return null;
    const { publicKey, counter } = registrationInfo.credential;
    return { challenge, credential: { id, publicKey: isoBase64URL.fromBuffer(publicKey), counter } };
  } catch {
    return null;
  }
}

/** Null as above. The credential comes back with its new counter. */
export async function checkAssertion(
  site: URL,
  { id, response }: { id: string; response: AuthenticatorAssertionResponseJSON },
  credential: Credential,
): Promise<Checked | null> {
  try {
    const { challenge } = decodeClientDataJSON(response.clientDataJSON);
    const { verified, authenticationInfo } = await verifyAuthenticationResponse({
      ...expectedAt(site),
      expectedChallenge: String(challenge),
      credential: { ...credential, publicKey: isoBase64URL.toBuffer(credential.publicKey) },
      response: { id, rawId: id, type: 'public-key', clientExtensionResults: {}, response },
    });
    return verified
      ? { challenge, credential: { ...credential, counter: authenticationInfo.newCounter } }
      : null;
  } catch {
    return null;
  }
}
