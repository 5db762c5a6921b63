import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';

const sha256 = (data) => createHash('sha256').update(data).digest();
const text = (bytes) => Buffer.from(bytes).toString('base64url');
const [PRESENT, HAS_CREDENTIAL] = [0x01, 0x40];

/** One ES256 passkey, with the browser's part of each ceremony. `origin` is that of the page. */
export class Authenticator {
  counter = 0;
  readonly id: string;
  readonly #keys = generateKeyPairSync('ec', { namedCurve: 'P-256' });

  constructor(
    public origin: string,
    id = text(randomBytes(16)),
  ) {
    this.id = id;
  }

  create({ challenge, rp }, fmt = 'none', attStmt = new Map()) {
    const { x, y } = this.#keys.publicKey.export({ format: 'jwk' });
    const [id, ...point] = [this.id, x, y].map((part) => new Uint8Array(Buffer.from(part, 'base64url')));
    const key = isoCBOR.encode(
      new Map([
        [1, 2],
        [3, -7],
        [-1, 1],
        [-2, point[0]],
        [-3, point[1]],
      ]),
    );
    const authData = new Uint8Array(
      Buffer.concat([
        this.#header(rp.id, PRESENT | HAS_CREDENTIAL),
        Buffer.alloc(16),
        Buffer.of(id.length >> 8, id.length),
        id,
        key,
      ]),
    );
    return this.#credential({
      clientDataJSON: text(this.#clientData('webauthn.create', challenge)),
      attestationObject: text(isoCBOR.encode(new Map(Object.entries({ fmt, attStmt, authData })))),
    });
  }

  get({ challenge, rpId }) {
    const [data, clientData] = [this.#header(rpId, PRESENT), this.#clientData('webauthn.get', challenge)];
    return this.#credential({
      clientDataJSON: text(clientData),
      authenticatorData: text(data),
      signature: text(sign('sha256', Buffer.concat([data, sha256(clientData)]), this.#keys.privateKey)),
    });
  }

  #header(site: string, flags: number) {
    return Buffer.concat([sha256(site), Buffer.of(flags, 0, 0, 0, this.counter)]);
  }

  #clientData(type: string, challenge: string) {
    return JSON.stringify({ type, challenge, origin: this.origin });
  }

  #credential(response: object) {
    return { id: this.id, rawId: this.id, type: 'public-key', clientExtensionResults: {}, response };
  }
}
